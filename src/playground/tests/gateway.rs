//! Starting up, shards, resuming, and the events that tell of deletions.

use serenity::all::{ClientBuilder, Context, EventHandler, GatewayIntents, ResumedEvent};
use tokio::sync::mpsc::UnboundedSender;

use super::*;

#[tokio::test]
async fn serenity_reads_everything_it_is_told_at_start_up() {
    let Bench { discord: _running, http, mut line, .. } = Bench::start().await;
    assert_eq!(http.get_bot_gateway().await.unwrap().shards, 1);
    assert!(http.get_guilds(None, None).await.unwrap()[0].permissions.attach_files());
    assert!(http.create_global_commands(&commands()).await.unwrap()[0].name_localizations.is_some());
    assert!(matches!(line.event().await, Event::Ready(event) if event.ready.guilds.len() == 1));
    assert!(matches!(line.event().await, Event::GuildCreate(event) if event.guild.channels.len() == 2));
}

#[tokio::test]
async fn a_wrong_token_a_privileged_intent_and_too_few_shards_are_refused() {
    let discord = StandIn::start(Options { shards: 2, ..Options::default() }).await.unwrap();
    assert_eq!(code(http(&discord, "wrong").get_bot_gateway().await), 401);
    assert_eq!(Line::open(&discord, 2, json!({ "token": "wrong", "intents": 1 })).err(), Some(4004));
    let members = json!({ "token": discord.token(), "intents": 2, "shard": [0, 2] });
    assert_eq!(Line::open(&discord, 2, members).err(), Some(4014));
    assert_eq!(Line::identify(&discord, [0, 1]).err(), Some(4011));
}

#[tokio::test]
async fn each_shard_hears_only_of_its_own_servers() {
    let discord = StandIn::start(Options { shards: 2, ..Options::default() }).await.unwrap();
    let servers = [discord.defaults().server, discord.add_server("Second")];
    for (shard, server) in (0..).zip(servers) {
        let mut line = Line::identify(&discord, [shard, 2]).unwrap();
        line.event().await;
        assert!(matches!(line.event().await, Event::GuildCreate(event) if event.guild.id == server));
        assert!(line.0.is_empty());
    }
}

#[tokio::test]
async fn resuming_replays_the_deletions_that_were_missed() {
    let mut bench = Bench::start().await;
    let Event::Ready(ready) = bench.line.event().await else { panic!("READY comes first") };
    let root = bench.post(bench.general, json!({ "content": "Match" })).await.unwrap();
    let thread =
        bench.http.create_thread_from_message(bench.general, root.id, &json!({ "name": "T" }), None).await;
    let discord = &bench.discord;
    discord.drop_gateway(Disconnect::Resumable);
    discord.delete_channel(thread.unwrap().id);
    discord.delete_channel(bench.general);
    discord.remove_bot(discord.defaults().server);

    let resume = json!({ "token": discord.token(), "session_id": ready.ready.session_id, "seq": 2 });
    let mut line = Line::open(discord, 6, resume.clone()).unwrap();
    assert!(matches!(line.event().await, Event::ThreadCreate(_)));
    assert!(
        matches!(line.event().await, Event::ThreadDelete(event) if event.thread.id.get() == root.id.get())
    );
    assert!(matches!(line.event().await, Event::ChannelDelete(event) if event.channel.id == bench.general));
    assert!(matches!(line.event().await, Event::GuildDelete(event) if !event.guild.unavailable));
    assert!(matches!(line.event().await, Event::Resumed(_)));

    discord.drop_gateway(Disconnect::SessionLost);
    assert!(matches!(
        Line::open(discord, 6, resume).unwrap().next().await,
        GatewayEvent::InvalidateSession(false)
    ));
}

struct Resumptions(UnboundedSender<()>);

#[serenity::async_trait]
impl EventHandler for Resumptions {
    async fn resume(&self, _: Context, _: ResumedEvent) {
        self.0.send(()).unwrap();
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let reply = json!({ "type": 4, "data": { "content": "Here" } });
        context
            .http
            .create_interaction_response(interaction.id(), interaction.token(), &reply, Vec::new())
            .await
            .unwrap();
    }
}

#[tokio::test]
async fn a_real_client_connects_answers_and_resumes() {
    let Bench { discord, ann, general, .. } = Bench::start().await;
    let (resumed, mut resumptions) = unbounded_channel();
    let http = http(&discord, &discord.token());
    let url = http.get_gateway().await.unwrap().url;
    let builder =
        ClientBuilder::new_with_http(http, GatewayIntents::GUILDS).event_handler(Resumptions(resumed));
    let mut client = builder.await.unwrap();
    *client.ws_url.lock().await = url;
    tokio::spawn(async move { client.start().await });

    discord.wait_until(|| (discord.identifies() == 2).then_some(())).await;
    discord.drop_gateway(Disconnect::Resumable);
    let missed = discord.command(ann, general, "/game new").await.unwrap();
    assert!(matches!(missed.ack, Ack::Reply(reply) if reply.content == "Here"));
    resumptions.recv().await.unwrap();
    assert_eq!(discord.identifies(), 2);
}
