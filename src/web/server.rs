//! The public port. It has threads of its own, which yield to Discord's, and turns away whatever is too much.

use std::convert::Infallible;
use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::extract::{FromRequestParts, WebSocketUpgrade};
use axum::http::{Method, Request, StatusCode};
use axum::response::Response;
use hyper::body::{Body, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use reqwest::Url;
use socket2::{Domain, Type};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};

use super::hub::Hub;
use super::rights::Discord;
use super::socket::Socket;
use super::{files, limits, session};
use crate::referee::{Referee, Urgency, cores};

const BACKLOG: i32 = 1024;
const FULL: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nretry-after: 5\r\ncontent-length: 0\r\nconnection: close\r\n\r\n";

#[derive(Debug, thiserror::Error)]
#[error("cannot serve the live board on {address}: {cause}")]
pub struct PortError {
    address: SocketAddr,
    pub cause: io::Error,
}

/// A bound port that nothing answers on yet.
pub struct Port(std::net::TcpListener);

impl Port {
    pub fn open(address: SocketAddr) -> Result<Port, PortError> {
        let open = || {
            let socket = socket2::Socket::new(Domain::for_address(address), Type::STREAM, None)?;
            // Elsewhere this would let two programs share the port.
            socket.set_reuse_address(cfg!(unix))?;
            socket.set_send_buffer_size(limits::SEND_BUFFER_BYTES)?;
            socket.set_nonblocking(true)?;
            socket.bind(&address.into())?;
            socket.listen(BACKLOG)?;
            Ok(Port(socket.into()))
        };
        open().map_err(|cause| PortError { address, cause })
    }

    #[cfg(feature = "playground")]
    pub fn try_clone(&self) -> io::Result<Port> {
        self.0.try_clone().map(Port)
    }
}

/// It serves until it is dropped.
pub struct Server {
    /// Where people reach the page.
    pub url: Url,
    runtime: Option<Runtime>,
}

struct Site {
    hub: Option<Arc<Hub>>,
    /// The path of the public address. A proxy may pass it on, or strip it.
    folder: String,
}

/// A connection's place among all, and among those without a key.
type Places = (OwnedSemaphorePermit, OwnedSemaphorePermit);

impl Server {
    /// Without `matches`, it serves the page and denies every key.
    pub fn start(
        port: Port,
        public_url: Option<Url>,
        matches: Option<(Referee, Discord)>,
    ) -> io::Result<Server> {
        let address = port.0.local_addr()?;
        let url =
            public_url.map_or_else(|| format!("http://{address}/").parse(), Ok).map_err(io::Error::other)?;
        let mut builder = Builder::new_multi_thread();
        builder
            .worker_threads(cores())
            .thread_name("live-board")
            .on_thread_start(|| Urgency::Awaited.take_on());
        let runtime = builder.enable_all().build()?;
        let hub = matches.map(|(referee, discord)| Arc::new(Hub::new(referee, discord)));
        if let Some(hub) = &hub {
            runtime.spawn(Arc::clone(hub).follow(hub.referee.subscribe()));
            tracing::info!(%address, %url, "serving the live board");
        }
        let site = Arc::new(Site { hub, folder: url.path().to_owned() });
        let handle = runtime.handle().clone();
        let server = Server { url, runtime: Some(runtime) };
        let _within = handle.enter();
        handle.spawn(accept(TcpListener::from_std(port.0)?, site));
        Ok(server)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}

async fn accept(listener: TcpListener, site: Arc<Site>) {
    let connections = Arc::new(Semaphore::new(limits::connections()));
    let strangers = Arc::new(Semaphore::new(limits::STRANGERS));
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // Out of files, most likely.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        match [&connections, &strangers].map(|places| Arc::clone(places).try_acquire_owned()) {
            [Ok(connection), Ok(stranger)] => {
                drop(tokio::spawn(serve(stream, Arc::clone(&site), (connection, stranger))))
            }
            _ => turn_away(stream),
        }
    }
}

/// Waits for nothing. Closing with a request unread would reset the connection, and lose the answer.
fn turn_away(stream: TcpStream) {
    use io::{Read, Write};
    if let Ok(mut stream) = stream.into_std() {
        let _ = stream.read(&mut [0; limits::HEAD_BYTES]);
        let _ = stream.write(FULL);
    }
}

async fn serve(stream: TcpStream, site: Arc<Site>, places: Places) {
    // Without this, small frames wait up to 40 ms for company.
    let _ = stream.set_nodelay(true);
    let places = Mutex::new(Some(places));
    let service = service_fn(|request| async { Ok::<_, Infallible>(respond(&site, request, &places).await) });
    let mut http = http1::Builder::new();
    let connection = http.max_buf_size(limits::HEAD_BYTES).serve_connection(TokioIo::new(stream), service);
    let _ = timeout(limits::STRANGERS_TIME, connection.with_upgrades()).await;
}

async fn respond(site: &Arc<Site>, request: Request<Incoming>, places: &Mutex<Option<Places>>) -> Response {
    let (mut head, body) = request.into_parts();
    if !matches!(head.method, Method::GET | Method::HEAD) {
        return files::refuse(StatusCode::METHOD_NOT_ALLOWED);
    }
    if !body.is_end_stream() {
        return files::refuse(StatusCode::PAYLOAD_TOO_LARGE);
    }
    let path = head.uri.path();
    let name = path.strip_prefix(&site.folder).or(path.strip_prefix('/')).unwrap_or(path);
    if name != "socket" {
        return files::serve(name);
    }
    let upgrade = WebSocketUpgrade::from_request_parts(&mut head, &()).await.ok();
    let Some(upgrade) = upgrade else { return files::refuse(StatusCode::UPGRADE_REQUIRED) };
    let Some((connection, stranger)) = places.lock().ok().and_then(|mut places| places.take()) else {
        return files::refuse(StatusCode::BAD_REQUEST);
    };
    let site = Arc::clone(site);
    // The usual buffers would take 256 KB a page.
    let upgrade = upgrade.read_buffer_size(limits::MESSAGE_BYTES).write_buffer_size(0);
    upgrade.max_message_size(limits::MESSAGE_BYTES).max_frame_size(limits::MESSAGE_BYTES).on_upgrade(
        |socket| async move {
            let _ = session::serve(site.hub.as_deref(), Socket(socket), stranger).await;
            drop(connection);
        },
    )
}
