//! What the person who hosts the bot relies on.

use faceoff::playground::{Fault, Route};

use crate::duel::{Match, cells};
use crate::harness::{Setup, World};

#[tokio::test]
async fn the_bot_registers_its_commands_once_and_prints_its_invite_link() {
    let world = World::start().await;
    Match::skirmish(&world).await;
    assert_eq!(world.discord.request_counts()[&Route::PutCommands], 1);
    assert!(world.log().contains("oauth2/authorize?client_id=") && world.log().contains("Attach Files"));
    world.finish();
}

#[tokio::test]
async fn a_rejected_token_says_what_to_do() {
    let world = World::start().await;
    let mut second = std::process::Command::new(env!("CARGO_BIN_EXE_faceoff"));
    second.env_clear().env("FACEOFF_API_URL", world.discord.api_url()).env("DISCORD_TOKEN", "not.the.token");
    second.env("FACEOFF_DATABASE", world.path("other.db")).current_dir(world.path(""));
    let output = tokio::task::spawn_blocking(move || second.output()).await.unwrap().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(2) && said.contains("Reset Token") && !said.contains("not.the.token"),
        "{said}"
    );
}

#[tokio::test]
async fn check_reports_on_config_database_token_and_permissions() {
    let world = World::start().await;
    Match::skirmish(&world).await;
    let output = world.cli(&["check"]).await;
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success(), "{said}");
    assert!(
        ["config:", "1 running", "token: accepted", "complete in 1 of 1"]
            .iter()
            .all(|words| said.contains(words)),
        "{said}"
    );

    let broken = world.cli(&["check", "--database", "absent/faceoff.db"]).await;
    assert!(
        broken.status.code() == Some(1)
            && String::from_utf8_lossy(&broken.stdout).contains("PROBLEM  database: cannot write absent")
    );
    world.finish();
}

#[tokio::test]
async fn a_backup_replaces_an_earlier_one_and_no_other_file() {
    let world = World::start().await;
    for _ in 0..2 {
        assert!(world.cli(&["backup", "nightly.db"]).await.status.success());
    }
    std::fs::write(world.path("notes.txt"), "keep me").unwrap();
    for precious in ["faceoff.db", "notes.txt"] {
        assert_eq!(world.cli(&["backup", precious]).await.status.code(), Some(2));
    }
    world.finish();
}

#[tokio::test]
async fn sigterm_finishes_what_is_in_flight() {
    let world = World::start().await;
    let mut game = Match::skirmish(&world).await;
    // The next board needs a few tries, and so is still under way at the signal.
    world.discord.fail(Route::FollowUp, Fault::ServerError(500), 1);
    world.discord.fail(Route::CreateMessage, Fault::ServerError(500), 2);
    game.mover().click(&game.board, &cells(&game.board)[0]).await;
    assert!(world.terminate().await.success());
    assert!(game.advance().await);
}

#[tokio::test]
async fn health_and_metrics_are_served_on_request_and_logs_can_be_json() {
    let environment = [("FACEOFF_METRICS", "127.0.0.1:0"), ("FACEOFF_LOG_FORMAT", "json")];
    let world = World::start_with(Setup { environment: &environment, ..Setup::default() }).await;
    Match::skirmish(&world).await.step().await;
    let log = world.log();
    let mut lines = log.lines().filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok());
    let address = lines.find_map(|line| Some(line["address"].as_str()?.to_owned())).unwrap();

    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let get = async |path: &str| client.get(format!("http://{address}{path}")).send().await.unwrap();
    assert_eq!(get("/health").await.status(), 200);
    let metrics = get("/metrics").await.text().await.unwrap();
    assert!(
        metrics.contains("faceoff_gateway_up 1")
            && metrics.contains(r#"faceoff_discord_requests_total{kind="thread",result="ok"} 1"#)
    );
    world.finish();
}
