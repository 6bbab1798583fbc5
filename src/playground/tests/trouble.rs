//! Faults and rate limits.

use super::*;

#[tokio::test]
async fn only_a_lost_reply_takes_effect_and_a_nonce_makes_its_retry_harmless() {
    let bench = Bench::start().await;
    let body = json!({ "content": "Board", "nonce": "m1", "enforce_nonce": true });
    let moment = Duration::from_millis(1);
    for (fault, status) in
        [(Fault::ServerError(503), 503), (Fault::RateLimited(moment), 429), (Fault::Hang(moment), 504)]
    {
        bench.discord.fail(Route::CreateMessage, fault, 1);
        assert_eq!(code(bench.post(bench.general, body.clone()).await), status);
    }
    assert!(bench.discord.messages(bench.general, bench.ann).is_empty());

    bench.discord.fail_in(bench.general, Fault::LostReply, 1);
    assert!(bench.post(bench.general, body.clone()).await.is_err());
    let lost = bench.last(bench.general);
    assert_eq!(bench.post(bench.general, body).await.unwrap().id, lost.id);
    assert_eq!(bench.discord.messages(bench.general, bench.ann).len(), 1);
}

#[tokio::test]
async fn what_people_forbid_or_delete_gets_discords_codes_and_is_no_violation() {
    let bench = Bench::start().await;
    let (discord, general, text) = (&bench.discord, bench.general, json!({ "content": "Board" }));
    let refusal = async |channel| code(bench.post(channel, text.clone()).await);
    let sent = bench.post(general, text.clone()).await.unwrap();
    discord.delete_message(general, sent.id);
    assert_eq!(code(bench.http.edit_message(general, sent.id, &text, Vec::new()).await), 10008);
    discord.deny(general, Permissions::SEND_MESSAGES);
    assert_eq!(refusal(general).await, 50013);
    discord.delete_channel(general);
    assert_eq!(refusal(general).await, 10003);
    let dm = discord.user(bench.ann).unwrap().dm;
    discord.set_dms_open(bench.ann, false);
    assert_eq!(refusal(dm).await, 50007);
    discord.remove_bot(discord.defaults().server);
    assert_eq!((refusal(discord.defaults().games).await, refusal(dm).await), (50001, 50278));
    assert_eq!(discord.violations(), [""; 0]);
}

#[test]
fn the_sixth_message_in_a_channel_is_throttled_only_when_limits_are_enforced() {
    for (mode, admitted) in [(RateLimits::Enforced, 5), (RateLimits::Announced, 6)] {
        let (mut buckets, mut headers) = (rate_limits::Buckets::default(), axum::http::HeaderMap::new());
        let mut admit =
            |channel| buckets.admit(mode, Route::CreateMessage, Some(channel), &mut headers).is_ok();
        assert_eq!((0..6).filter(|_| admit(1)).count(), admitted);
        assert!(admit(2));
        assert_eq!(headers["x-ratelimit-remaining"], "4");
    }
}

#[test]
fn interactions_are_exempt_from_the_global_limit() {
    let mut buckets = rate_limits::Buckets::default();
    let mut admit =
        |route, scope| buckets.admit(RateLimits::Enforced, route, Some(scope), &mut Default::default());
    assert!((0..1000).all(|interaction| admit(Route::FollowUp, interaction).is_ok()));
    assert!((0..50).all(|channel| admit(Route::CreateMessage, channel).is_ok()));
    assert!(
        (50..1000)
            .any(|channel| admit(Route::CreateMessage, channel).is_err_and(|throttled| throttled.global))
    );
}

#[tokio::test]
async fn the_same_seed_brings_the_same_faults() {
    let discord = StandIn::start(Options::default()).await.unwrap();
    let draw = |seed| {
        discord.fail_randomly(seed, 0.3);
        (0..100).map(|_| discord.state().faults.next(Route::FollowUp, None)).collect::<Vec<_>>()
    };
    assert_eq!(draw(1), draw(1));
    assert_ne!(draw(1), draw(2));
}
