//! The public port's guards, on the test's own bot.

use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::hockey_duel;
use crate::harness::{Page, World};

async fn http(address: &str, request: &str) -> String {
    let mut stream = TcpStream::connect(address).await.unwrap();
    let mut answer = Vec::new();
    // A refusal may come, and the connection end, before all is written.
    let _ = stream.write_all(request.as_bytes()).await;
    let _ = stream.read_to_end(&mut answer).await;
    String::from_utf8(answer).unwrap()
}

#[tokio::test]
async fn the_page_is_fenced_in_and_other_requests_are_refused() {
    let world = World::with_live_board().await;
    let address = world.live_address();
    let page = http(&address, "GET / HTTP/1.1\r\nhost: x\r\n\r\n").await;
    assert!(
        page.starts_with("HTTP/1.1 200") && page.contains("content-security-policy: default-src 'none';")
    );
    assert!(http(&address, "GET /words/uk-UA HTTP/1.1\r\n\r\n").await.contains("Це посилання не діє"));
    for (request, status) in [
        ("GET /../Cargo.toml HTTP/1.1\r\n\r\n", "404"),
        ("GET /socket HTTP/1.1\r\n\r\n", "426"),
        ("POST / HTTP/1.1\r\ncontent-length: 999999999\r\n\r\n", "405"),
        ("GET / HTTP/1.1\r\ncontent-length: 999999999\r\n\r\n", "413"),
        (&format!("GET / HTTP/1.1\r\ncookie: {}", "x".repeat(8192 - 24)), "431"),
    ] {
        let answer = http(&address, request).await;
        assert!(answer.starts_with(&format!("HTTP/1.1 {status}")), "{status}: {answer}");
    }
    world.finish();
}

#[tokio::test]
async fn a_key_has_four_pages_and_a_limited_number_of_small_requests() {
    let (rink, _, [oldest, mut other]) = hockey_duel("").await;
    let mut pages = Vec::new();
    for _ in 0..4 {
        pages.push(Page::open(&rink.world, &oldest.key).await);
    }
    assert_eq!(oldest.last_words().await.last().unwrap(), r#"{"is":"replaced"}"#);
    for bad in [json!({ "select": "x".repeat(600) }).to_string(), "{".into()] {
        let mut page = pages.pop().unwrap();
        page.catch_up().await;
        page.send(bad).await;
        assert!(page.last_words().await.iter().all(|words| words.contains("board")));
    }
    for _ in 0..500 {
        pages[0].send(json!("ping").to_string()).await;
    }
    while pages[0].hear().await.unwrap()["is"] != "refused" {}
    assert!(pages[0].heard.last().unwrap().contains("too fast"));
    assert_eq!(other.try_asking(json!("ping")).await.unwrap()["is"], "done");
    rink.world.finish();
}

#[tokio::test]
async fn silent_connections_fill_only_their_own_places_while_discord_and_open_pages_play_on() {
    let (mut rink, [winner, _], [mut page, _]) = hockey_duel("").await;
    let address = rink.world.live_address();
    let mut silent = Vec::new();
    for _ in 0..512 {
        silent.push(TcpStream::connect(&address).await.unwrap());
    }
    assert!(http(&address, "").await.starts_with("HTTP/1.1 503"));
    rink.tap(&winner, &["✋"]).await;
    page.catch_up().await;
    page.tap("skate").await;
    for stream in &mut silent {
        assert_eq!(stream.read(&mut [0]).await.unwrap(), 0);
    }
    Page::open(&rink.world, &page.key).await;
    rink.world.finish();
}

#[tokio::test]
async fn a_page_that_does_not_read_is_dropped_and_holds_up_nobody() {
    let (rink, _, [mut slow, _]) = hockey_duel("turn-time:off").await;
    let mut quick = Page::open(&rink.world, &slow.key).await;
    socket2::SockRef::from(slow.socket.get_ref()).set_recv_buffer_size(1024).unwrap();
    let mut boards = 0;
    // Each step brings the slow page a board. Once it has been dropped, a write to it fails.
    while slow.send(json!("ping").to_string()).await.is_some() {
        quick.tap(["skate", "Take back"][boards % 2]).await;
        boards += 1;
        assert!(boards < 2000, "it was never dropped");
    }
    quick.tap(["skate", "Take back"][boards % 2]).await;
    rink.world.finish();
}
