//! HTTP: accepting connections, the requests of the protocol, and the web app's files.

use std::collections::BTreeMap;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::path::Path as FilePath;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use futures_util::{StreamExt, stream};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::Handle;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use tower_http::compression::CompressionLayer;
use tower_http::cors::CorsLayer;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;
use wuziqi_server::protocol::{MAX_MESSAGE, NewRoom, Refusal, RoomCode, read_object};
use wuziqi_server::room::Room;

use crate::hub::Hub;
use crate::limits::{Address, Deed, Limits, Link, MAX_STATES, Permit};
use crate::metrics::METRICS;
use crate::socket;
use crate::store::restore;

/// How long a client has to send a request's head, and then its body.
const PATIENCE: Duration = Duration::from_secs(10);
/// How long an HTTP connection may last, however slowly it reads. A WebSocket outlives it.
const MAX_AGE: Duration = Duration::from_secs(300);

/// Who sent a request.
#[derive(Clone)]
struct Client {
    address: Address,
    _connection: Arc<Permit>,
}

struct Refused(Refusal);

impl From<Refusal> for Refused {
    fn from(code: Refusal) -> Self {
        Self(code)
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        METRICS.refused(self.0);
        let status = match self.0 {
            Refusal::TooFast | Refusal::Full => StatusCode::TOO_MANY_REQUESTS,
            Refusal::Storage => StatusCode::SERVICE_UNAVAILABLE,
            Refusal::NoRoom => StatusCode::NOT_FOUND,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Json(json!({ "code": self.0 }))).into_response()
    }
}

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let a second server take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    // Connections inherit it, so the kernel holds little for one that does not read.
    socket.set_send_buffer_size(128 * 1024)?;
    socket.bind(address)?;
    // After a restart every player comes back at once.
    socket.listen(4096)
}

/// Serves until it is dropped. `axum::serve` would neither count connections nor time out a silent one.
pub async fn accept(listener: TcpListener, router: Router, limits: Arc<Limits>, trusts_proxy: bool) {
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(cause) => {
                log::warn!("cannot accept a connection: {cause}");
                sleep(Duration::from_millis(250)).await;
                continue;
            }
        };
        let Ok(permit) = limits.admit(Link::Connection, (!trusts_proxy).then(|| peer.ip().into())) else {
            METRICS.dropped("full");
            continue;
        };
        let _ = stream.set_nodelay(true);
        let (router, permit) = (TowerToHyperService::new(router.clone()), Arc::new(permit));
        let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
            let ip = forwarded(request.headers()).filter(|_| trusts_proxy).unwrap_or(peer.ip());
            request.extensions_mut().insert(Client { address: ip.into(), _connection: permit.clone() });
            router.call(request)
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(PATIENCE)
            .max_buf_size(32 * 1024)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades();
        // Boxed, so that the socket's waker does not keep the connection's memory.
        tokio::spawn(Box::pin(timeout(MAX_AGE, connection)));
    }
}

/// The last address in `X-Forwarded-For`, which the proxy wrote. The client may have written any before it.
fn forwarded(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes();
    str::from_utf8(list.rsplit(|&byte| byte == b',').next()?).ok()?.trim().parse().ok()
}

/// `web` is the web app's folder, and the runtime on which its files are compressed.
pub fn router(hub: Arc<Hub>, web: Option<(&FilePath, Handle)>) -> Router {
    let throttle = from_fn_with_state(hub.limits().clone(), throttle);
    let api = Router::new()
        .route("/api/health", get(health))
        .route("/api/rooms", post(make_room))
        .route("/api/rooms/{room}", get(open_socket))
        .route("/api/states", post(states))
        .route_layer(throttle.clone())
        .route_layer(CorsLayer::permissive().max_age(Duration::from_secs(86_400)))
        .with_state(hub);
    let Some((folder, runtime)) = web else { return api };
    let files = Router::new()
        .fallback_service(ServeDir::new(folder))
        .layer(CompressionLayer::new())
        .layer(SetResponseHeaderLayer::overriding(
            header::CACHE_CONTROL,
            HeaderValue::from_static("no-cache"),
        ))
        .layer(from_fn_with_state(runtime, read_apart))
        .layer(throttle);
    api.fallback_service(files)
}

pub fn metrics_router() -> Router {
    let page = async || ([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], METRICS.text());
    Router::new().route("/metrics", get(page))
}

async fn throttle(
    State(limits): State<Arc<Limits>>,
    Extension(client): Extension<Client>,
    request: Request,
    next: Next,
) -> Result<Response, Refused> {
    limits.spend(Deed::Request, client.address, 1)?;
    Ok(next.run(request).await)
}

/// Produces a response's body on another runtime, so that no move waits while a file is compressed.
async fn read_apart(State(runtime): State<Handle>, request: Request, next: Next) -> Response {
    let response = next.run(request).await;
    if !response.headers().contains_key(header::CONTENT_ENCODING) {
        return response;
    }
    response.map(|body| {
        let (sender, mut chunks) = mpsc::channel(4);
        runtime.spawn(async move {
            let mut body = body.into_data_stream();
            while let Some(chunk) = body.next().await
                && sender.send(chunk).await.is_ok()
            {}
        });
        Body::from_stream(stream::poll_fn(move |context| chunks.poll_recv(context)))
    })
}

async fn read_body(body: Body) -> Result<Bytes, Refusal> {
    timeout(PATIENCE, to_bytes(body, MAX_MESSAGE)).await.ok().and_then(Result::ok).ok_or(Refusal::BadMessage)
}

async fn health(State(hub): State<Arc<Hub>>) -> Result<Json<Value>, Refused> {
    if hub.store().is_healthy() { Ok(Json(json!({}))) } else { Err(Refusal::Storage.into()) }
}

async fn make_room(
    State(hub): State<Arc<Hub>>,
    Extension(client): Extension<Client>,
    body: Body,
) -> Result<Json<Value>, Refused> {
    let asked: NewRoom = read_object(&read_body(body).await?)?;
    let room = Room::new(&asked)?;
    hub.limits().spend(Deed::NewRoom, client.address, 1)?;
    let code = hub.store().make(&asked.token, &room).await?;
    Ok(Json(json!({ "room": code.to_string() })))
}

async fn states(
    State(hub): State<Arc<Hub>>,
    Extension(client): Extension<Client>,
    body: Body,
) -> Result<Json<Value>, Refused> {
    #[derive(Deserialize)]
    struct Asked {
        rooms: Vec<String>,
    }
    let Asked { rooms } = read_object(&read_body(body).await?)?;
    if rooms.len() > MAX_STATES {
        return Err(Refusal::BadMessage.into());
    }
    let codes: Vec<_> = rooms.iter().filter_map(|name| RoomCode::read(name)).collect();
    let mut states: BTreeMap<_, _> = rooms.into_iter().map(|name| (name, None)).collect();
    hub.limits().spend(Deed::UnknownRoom, client.address, 0)?;
    let found = hub.store().load_all(&codes).await?;
    hub.limits().spend(Deed::UnknownRoom, client.address, (states.len() - found.len()) as u32)?;
    for (code, record) in found {
        let Ok(mut room) = restore(code, &record) else {
            // `null` would tell the client that the room is gone for good.
            states.remove(&code.to_string());
            continue;
        };
        if room.timed_out(hub.store().now()).is_some() {
            room = hub.settled(code).await?;
        }
        states.insert(code.to_string(), Some(room.state(None, hub.store().now())));
        // Replaying 50 long games takes a while.
        tokio::task::yield_now().await;
    }
    Ok(Json(json!({ "states": states })))
}

async fn open_socket(
    State(hub): State<Arc<Hub>>,
    Extension(client): Extension<Client>,
    Path(name): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Refused> {
    if hub.is_cut_off() {
        return Err(Refusal::Storage.into());
    }
    let (code, address) = (RoomCode::read(&name), client.address);
    let permit = hub.limits().admit(Link::Socket, Some(address))?;
    let membership = async {
        // Known rooms are refused too, or else a refusal would tell a guesser as much as an answer.
        hub.limits().spend(Deed::UnknownRoom, address, 0)?;
        let membership = match code {
            Some(code) => hub.enter(code, address).await,
            None => Err(Refusal::NoRoom),
        };
        let is_unknown = matches!(membership, Err(Refusal::NoRoom));
        hub.limits().spend(Deed::UnknownRoom, address, is_unknown.into())?;
        membership
    }
    .await;
    // The default buffers would take 256 KB for each socket.
    let upgrade = upgrade.read_buffer_size(512).write_buffer_size(0).max_write_buffer_size(64 * 1024);
    Ok(upgrade.max_message_size(MAX_MESSAGE).max_frame_size(MAX_MESSAGE).on_upgrade(
        async move |mut socket| {
            let membership = match membership {
                // One guesser must not keep the players behind the same router from their games.
                Err(Refusal::TooFast) => {
                    Box::pin(socket::enter_by_token(&mut socket, &hub, code, address)).await
                }
                settled => settled,
            };
            socket::serve(socket, membership, hub.limits().are_on).await;
            drop((permit, client));
        },
    ))
}
