//! Who may call the stand-in, and how.

use reqwest::{Certificate, Client, StatusCode};

use super::*;

async fn status(url: &str, header: &str, value: &str) -> StatusCode {
    Client::builder()
        .no_proxy()
        .build()
        .unwrap()
        .get(url)
        .header(header, value)
        .send()
        .await
        .unwrap()
        .status()
}

#[tokio::test]
async fn other_hosts_and_origins_are_refused_everywhere() {
    let discord = StandIn::start(Options::default()).await.unwrap();
    let own = discord.api_url();
    for path in ["/", "/api/v10/gateway", "/gateway", "/page/view", "/attachments/1/2/3"] {
        let url = format!("{own}{path}");
        for host in ["other.example", "discord.com", "127.0.0.1", "localhost.other.example"] {
            assert_eq!(status(&url, "host", host).await, StatusCode::FORBIDDEN, "{path} as {host}");
        }
        for origin in ["http://other.example", "null", "http://127.0.0.1", &format!("{own}.other.example")] {
            assert_eq!(status(&url, "origin", origin).await, StatusCode::FORBIDDEN, "{path} from {origin}");
        }
    }
    assert_eq!(status(&own, "origin", &own).await, StatusCode::OK);
    assert_eq!(status(&own, "host", &own.replace("http://127.0.0.1", "localhost")).await, StatusCode::OK);
}

#[tokio::test]
async fn the_throwaway_certificate_covers_discords_name_and_loopback() {
    let discord = StandIn::start(Options { tls: true, ..Options::default() }).await.unwrap();
    let address: std::net::SocketAddr = discord.api_url().trim_start_matches("https://").parse().unwrap();
    let client = (Client::builder().no_proxy().resolve("discord.com", address).resolve("localhost", address))
        .tls_built_in_root_certs(false)
        .add_root_certificate(Certificate::from_pem(discord.ca_pem().unwrap().as_bytes()).unwrap())
        .build()
        .unwrap();
    for name in ["discord.com", "localhost", "127.0.0.1"] {
        let reply =
            client.get(format!("https://{name}:{}/api/v10/gateway", address.port())).send().await.unwrap();
        assert!(reply.text().await.unwrap().contains("ws://127.0.0.1"), "as {name}");
    }
}
