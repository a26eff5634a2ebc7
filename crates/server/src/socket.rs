//! One WebSocket: it carries messages between a client and its room, and ends when either is gone.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, close_code};
use tokio::time::{Instant, sleep, timeout};
use wuziqi_server::protocol::{Incoming, Refusal, RoomCode};

use crate::host::refused;
use crate::hub::{Hub, Membership};
use crate::limits::{Address, Bucket, EXCESS, MESSAGES};
use crate::metrics::METRICS;

/// The silence after which a client is pinged.
const QUIET: Duration = Duration::from_secs(7);
/// How long it then has to answer.
const ANSWER: Duration = Duration::from_secs(3);
/// How long a message may wait for room in the socket.
const STALL: Duration = Duration::from_secs(5);

/// Lets in only a client that begins by joining with a seat's token. Every failure looks alike.
pub async fn enter_by_token(
    socket: &mut WebSocket,
    hub: &Arc<Hub>,
    code: Option<RoomCode>,
    address: Address,
) -> Result<Membership, Refusal> {
    let attempt = async {
        let Message::Text(text) = timeout(QUIET, socket.recv()).await.ok()??.ok()? else { return None };
        let join = Incoming::read(&text).ok()?;
        let Incoming::Join { token, .. } = &join else { return None };
        hub.store().load(code?).await.ok()?.owner(token)?;
        let membership = hub.enter(code?, address).await.ok()?;
        membership.send(join).await;
        Some(membership)
    };
    attempt.await.ok_or(Refusal::TooFast)
}

pub async fn serve(mut socket: WebSocket, membership: Result<Membership, Refusal>, is_limited: bool) {
    METRICS.sockets.inc();
    let code = match membership {
        Ok(membership) => relay(&mut socket, membership, is_limited).await,
        Err(code) => send(&mut socket, Message::Text(refused(code, None))).await.map(|()| close_code::NORMAL),
    };
    if let Some(code) = code {
        let goodbye = async {
            let _ = socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await;
            // Closing with input unread would reset the connection, and could lose the last message.
            for _ in 0..1000 {
                let Some(Ok(_)) = socket.recv().await else { break };
            }
        };
        let _ = timeout(Duration::from_secs(1), goodbye).await;
    }
    METRICS.sockets.dec();
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(STALL, socket.send(message)).await.inspect_err(|_| METRICS.dropped("slow")).ok()?.ok()
}

/// Gives the code to close with, or `None` if the client would not hear it.
async fn relay(socket: &mut WebSocket, mut membership: Membership, is_limited: bool) -> Option<u16> {
    let [mut messages, mut excess] = [Bucket::default(); 2];
    let mut is_pinged = false;
    let mut alarm = pin!(sleep(QUIET));
    loop {
        let frame = tokio::select! {
                    biased;
                    text = membership.unread.recv() => {
                        let Some(text) = text else { return Some(close_code::AWAY) };
                        send(socket, Message::Text(text)).await?;
                        continue;
                    }
                    frame = socket.recv() => frame?,
                    () = &mut alarm => {
                        if is_pinged { METRICS.dropped("silent"); return None; }
        is_pinged = true; send(socket, Message::Ping(Default::default())).await?; alarm.as_mut().reset(Instant::now() + ANSWER);
                        continue;
                    }
                };
        let heard = Instant::now();
        alarm.as_mut().reset(heard + QUIET);
        is_pinged = false;
        let message = match frame {
            Ok(Message::Text(text)) => Some(Incoming::read(&text)),
            Ok(Message::Binary(_)) => Some(Err(Refusal::BadMessage)),
            Ok(Message::Ping(_) | Message::Pong(_)) => None,
            Ok(Message::Close(_)) => return Some(close_code::NORMAL),
            Err(_) => return Some(close_code::POLICY),
        };
        let now = heard.into_std();

        let is_allowed = !is_limited || messages.take(MESSAGES, now);
        if !is_allowed && !excess.take(EXCESS, now) {
            METRICS.dropped("flood");
            return Some(close_code::POLICY);
        }
        let Some(message) = message else { continue };
        METRICS.messages.inc();
        match message {
            Ok(message) if is_allowed => membership.send(message).await,
            Ok(message) => {
                send(socket, Message::Text(refused(Refusal::TooFast, Some(message.name())))).await?
            }
            Err(code) => send(socket, Message::Text(refused(code, None))).await?,
        }
    }
}
