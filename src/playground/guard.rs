//! Keeps other web sites out. Binding to loopback is not enough, since a browser on this machine can be
//! made to call it: from another origin, or under another name that resolves to 127.0.0.1.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// The values of `Host` under which a listener may be called.
#[derive(Clone)]
pub struct Hosts(Arc<Vec<String>>);

impl Hosts {
    pub fn loopback(port: u16) -> Self {
        Self(Arc::new(vec![format!("127.0.0.1:{port}"), format!("localhost:{port}")]))
    }

    /// A client with its rate limiter on calls the TLS listener by Discord's name.
    pub fn loopback_or_discord(port: u16) -> Self {
        let mut hosts = Self::loopback(port);
        Arc::make_mut(&mut hosts.0).extend(["discord.com".to_owned(), format!("discord.com:{port}")]);
        hosts
    }

    fn check(&self, headers: &HeaderMap) -> Result<(), &'static str> {
        let value = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let host = value(header::HOST).filter(|host| self.0.iter().any(|own| own.eq_ignore_ascii_case(host)));
        let host = host.ok_or("The playground answers only as 127.0.0.1 or localhost.")?;
        let own = value(header::ORIGIN).is_none_or(|origin| origin.strip_prefix("http://") == Some(host));
        if own { Ok(()) } else { Err("The playground answers only its own page.") }
    }
}

pub async fn admit(State(hosts): State<Hosts>, request: Request, next: Next) -> Response {
    match hosts.check(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(why) => (StatusCode::FORBIDDEN, why).into_response(),
    }
}
