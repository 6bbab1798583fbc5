//! The settings `web` and `public_url`, and what `faceoff check` says of them.

use crate::duel::Match;
use crate::harness::{Page, SERVES_THE_LIVE_BOARD, Setup, World};

async fn check(world: &World, flags: &[&str]) -> (bool, String) {
    let output = world.cli(&[&["check"], flags].concat()).await;
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[tokio::test]
async fn links_lead_to_the_public_address_whose_path_a_proxy_may_strip_or_keep() {
    let environment = [SERVES_THE_LIVE_BOARD, ("FACEOFF_PUBLIC_URL", " HTTPS://Games.example/faceoff ")];
    let world = World::start_with(Setup { environment: &environment, ..Setup::default() }).await;
    let game = Match::skirmish(&world).await;
    let answer = game.players[0].click(&game.board, "Open board").await;
    let url = answer.buttons().next().unwrap().url.clone().unwrap();
    Page::open(&world, url.strip_prefix("https://games.example/faceoff/#").unwrap()).await;
    let address = world.live_address();
    let (is_well, said) =
        check(&world, &["--web", &address, "--public-url", &format!("http://{address}/faceoff")]).await;
    assert!(is_well && said.contains("serves the page and its WebSocket"), "{said}");
    world.finish();
}

#[tokio::test]
async fn check_names_what_is_wrong_with_the_settings() {
    let world = World::prepare(Setup::default()).await;
    let another_site = world.discord.page_url();
    let taken = another_site.trim_start_matches("http://").trim_end_matches('/');
    for (flags, is_well, words) in [
        (&[][..], true, "live board: off"),
        (&["--web", "127.0.0.1:0"], true, "serves the page and its WebSocket"),
        (&["--web", "8080"], false, "--web: expected an address such as 127.0.0.1:8080"),
        (&["--web", "0.0.0.0:0"], false, "also set public_url"),
        (&["--public-url", "example.org"], false, "--public-url: expected an address such as https://"),
        (&["--public-url", &another_site], false, "public_url is set, but web is not"),
        (&["--web", "127.0.0.1:0", "--public-url", &another_site], false, "another page than the live board"),
        (&["--web", taken], false, "is it Faceoff that has"),
    ] {
        let said = check(&world, flags).await;
        assert!(said.0 == is_well && said.1.contains(words), "{flags:?}: {said:?}");
    }
    let output = world.cli(&["--web", taken]).await;
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot serve the live board on"));
}
