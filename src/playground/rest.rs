//! One REST request from arrival to reply: its body, faults, rate limits, effect and log entry.

use std::collections::HashMap;
use std::time::Instant;

use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::{FromRequest, Multipart, Query, State as Shared};
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::{AttachmentId, ChannelId, InteractionId, Permissions, UserId};
use serenity::futures::stream;

use super::directory::BOT;
use super::faults::Fault;
use super::message::{Attachment, Draft, Upload};
use super::payloads;
use super::rate_limits::Throttled;
use super::refusal::Refusal;
use super::route::{Route, Target};
use super::stand_in::StandIn;
use super::state::State;

pub const REQUEST_LIMIT: usize = 25 << 20;

/// An entry in the log of the bot's requests.
#[derive(Clone, Debug)]
pub struct Request {
    pub at: Instant,
    pub route: Route,
    /// The channel that it or its interaction is about.
    pub channel: Option<ChannelId>,
    /// `null` if there was none.
    pub body: Value,
    pub status: u16,
    /// Discord's error code, if it was refused.
    pub code: Option<u32>,
    pub fault: Option<Fault>,
}

#[derive(Default)]
struct Form {
    json: Value,
    /// The index, name and bytes of each file.
    files: Vec<(u64, String, Bytes)>,
}

/// A request as far as its head tells.
struct Call<'a> {
    method: &'a Method,
    uri: &'a Uri,
    authorization: Option<&'a str>,
    route: Route,
    target: Target<'a>,
}

pub async fn serve(Shared(stand_in): Shared<StandIn>, request: axum::extract::Request) -> Response {
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let authorization = request.headers().get(header::AUTHORIZATION).cloned();
    let authorization = authorization.as_ref().and_then(|value| value.to_str().ok());
    let form = match read_form(request).await {
        Ok(form) => Ok(form),
        Err(Some(refusal)) => Err(refusal),
        Err(None) => return StatusCode::BAD_REQUEST.into_response(),
    };
    let (route, target) = Route::find(method.as_str(), uri.path());
    let call = Call { method: &method, uri: &uri, authorization, route, target };
    let (response, fault) = stand_in.change(|state| state.answer(&call, form));
    if let Some(Fault::Hang(silence)) = fault {
        tokio::time::sleep(silence).await;
    }
    response
}

/// Fails without a refusal if the body broke off, as when the bot is killed while it sends.
async fn read_form(request: axum::extract::Request) -> Result<Form, Option<Refusal>> {
    let unread = |status| (status == StatusCode::PAYLOAD_TOO_LARGE).then_some(Refusal::TooLarge);
    let parse = |bytes: &[u8]| serde_json::from_slice(bytes).map_err(Refusal::from);
    let content_type = request.headers().get(header::CONTENT_TYPE);
    let mut form = Form::default();
    if content_type.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/form-data")) {
        let mut parts =
            Multipart::from_request(request, &()).await.map_err(|error| unread(error.status()))?;
        while let Some(part) = parts.next_field().await.map_err(|error| unread(error.status()))? {
            let name = part.name().unwrap_or_default().to_owned();
            let filename = part.file_name().map(str::to_owned);
            let bytes = part.bytes().await.map_err(|error| unread(error.status()))?;
            let index = name.strip_prefix("files[").and_then(|rest| rest.strip_suffix(']')?.parse().ok());
            match (index, filename) {
                (Some(index), Some(filename)) => form.files.push((index, filename, bytes)),
                _ if name == "payload_json" => form.json = parse(&bytes)?,
                _ => return Err(Some(Refusal::InvalidForm(format!("unexpected part {name:?}")))),
            }
        }
    } else {
        let bytes = Bytes::from_request(request, &()).await.map_err(|error| unread(error.status()))?;
        if !bytes.is_empty() {
            form.json = parse(&bytes)?;
        }
    }
    Ok(form)
}

impl State {
    fn answer(&mut self, call: &Call, form: Result<Form, Refusal>) -> (Response, Option<Fault>) {
        let (Form { json: body, files }, readable) = match form {
            Ok(form) => (form, Ok(())),
            Err(refusal) => (Form::default(), Err(refusal)),
        };
        let interaction = call.target.token.and_then(|token| self.interaction_with(token));
        let known = interaction.and_then(|id| self.interactions.get(&id));
        let channel = call.target.channel.or(known.map(|known| known.channel));
        let disturbed = known.is_some_and(|known| known.disturbed);
        let scope = interaction.map(InteractionId::get).or(channel.map(ChannelId::get));

        let mut headers = HeaderMap::new();
        let mut code = None;
        let fault = self.faults.next(call.route, channel);
        let mut response = match fault {
            Some(Fault::ServerError(status)) => {
                edge_error(StatusCode::from_u16(status).unwrap_or(StatusCode::BAD_GATEWAY))
            }
            Some(Fault::Refused(code)) => api_error(StatusCode::BAD_REQUEST, code, "Refused on purpose"),
            Some(Fault::Hang(_)) => edge_error(StatusCode::GATEWAY_TIMEOUT),
            Some(Fault::RateLimited(retry_after)) => Throttled { retry_after, global: false }.into_response(),
            Some(Fault::TooManyEdits) => {
                let refusal =
                    api_error(StatusCode::TOO_MANY_REQUESTS, 30_046, "Maximum number of edits reached");
                ([(header::RETRY_AFTER, "3")], refusal).into_response()
            }
            Some(Fault::LostReply) | None => {
                let admitted = self.buckets.admit(self.options.rate_limits, call.route, scope, &mut headers);
                match admitted.map(|()| readable.and_then(|()| self.perform(call, interaction, &body, files)))
                {
                    Err(throttled) => throttled.into_response(),
                    Ok(Ok(Value::Null)) => StatusCode::NO_CONTENT.into_response(),
                    Ok(Ok(json)) => Json(json).into_response(),
                    Ok(Err(refusal)) => {
                        if refusal.is_violation(disturbed) {
                            self.violations.push(format!("{} {}: {refusal}", call.method, call.uri.path()));
                        }
                        let (status, number) = refusal.status_and_code();
                        code = Some(number);
                        api_error(status, number, &refusal.to_string())
                    }
                }
            }
        };
        response.headers_mut().extend(headers);
        if fault == Some(Fault::LostReply) {
            // A body that fails makes the server cut the connection.
            let cut = stream::iter([Err::<Bytes, _>(std::io::Error::other("the reply is lost on purpose"))]);
            response = (StatusCode::BAD_GATEWAY, Body::from_stream(cut)).into_response();
        }

        if let Some(known) = interaction.and_then(|id| self.interactions.get_mut(&id)) {
            known.disturbed |= !response.status().is_success();
        }
        *self.request_counts.entry(call.route).or_default() += 1;
        if self.options.keep_history {
            self.requests.push(Request {
                at: Instant::now(),
                route: call.route,
                channel,
                body,
                status: response.status().as_u16(),
                code,
                fault,
            });
        }
        (response, fault)
    }

    /// Does what the request asks. `null` stands for no content.
    fn perform(
        &mut self,
        call: &Call,
        interaction: Option<InteractionId>,
        body: &Value,
        files: Vec<(u64, String, Bytes)>,
    ) -> Result<Value, Refusal> {
        let needs_token = !call.route.belongs_to_interaction() && call.route != Route::Gateway;
        if needs_token && call.authorization.and_then(|value| value.strip_prefix("Bot ")) != Some(&self.token)
        {
            return Err(Refusal::Unauthorized);
        }
        let (owner, unknown) = match call.route {
            Route::Callback => (interaction.map(InteractionId::get), Refusal::UnknownInteraction),
            _ => (Some(BOT.get()), Refusal::UnknownRoute),
        };
        if call.target.id.is_some_and(|id| Some(id) != owner) {
            return Err(unknown);
        }
        let uploads = files.into_iter().map(|(index, name, bytes)| self.upload(index, name, bytes)).collect();
        let channel = call.target.channel.ok_or(Refusal::UnknownChannel);
        let message = call.target.message.ok_or(Refusal::UnknownMessage);
        let interaction = interaction.ok_or(Refusal::ExpiredToken);

        let shown = match call.route {
            Route::CreateMessage => self.create_message(channel?, &Draft::read(body, uploads)?)?,
            Route::EditMessage => self.edit_message(channel?, message?, &Draft::read(body, uploads)?)?,
            Route::FollowUp => self.follow_up(interaction?, &Draft::read(body, uploads)?)?,
            Route::EditFollowUp => {
                self.revise(&self.own_follow_up(interaction?, message?)?, &Draft::read(body, uploads)?)?
            }
            Route::GetReply => self.original(interaction?)?,
            Route::EditReply => self.revise(&self.original(interaction?)?, &Draft::read(body, uploads)?)?,
            Route::Callback => return self.acknowledge(interaction?, body, uploads).map(|()| Value::Null),
            Route::DeleteMessage => return self.delete_message(channel?, message?).map(|()| Value::Null),
            Route::StartThread => {
                return self.start_thread(channel?, message?, body).map(|new| payloads::channel(self, &new));
            }
            Route::GetChannel => {
                return Ok(payloads::channel(self, self.reach(channel?, Permissions::empty())?));
            }
            Route::EditThread => {
                return self.edit_thread(channel?, body).map(|it| payloads::channel(self, &it));
            }
            Route::PutCommands => return self.commands.overwrite(body).map(|()| self.commands.list()),
            _ => return self.look_up(call, body),
        };
        Ok(payloads::message(self, &shown))
    }

    /// The routes that change nothing.
    fn look_up(&self, call: &Call, body: &Value) -> Result<Value, Refusal> {
        let query =
            Query::<HashMap<String, String>>::try_from_uri(call.uri).map(|query| query.0).unwrap_or_default();
        let number = |key: &str| query.get(key).and_then(|value| value.parse::<u64>().ok());
        Ok(match call.route {
            Route::Gateway => json!({ "url": self.gateway_url() }),
            Route::GatewayBot => {
                let left = 1000usize.saturating_sub(self.gateway.logins.len());
                let (remaining, reset_after) =
                    if self.gateway.has_no_logins_left { (0, 1000) } else { (left, 86_400_000) };
                json!({
                    "url": self.gateway_url(), "shards": self.options.shards,
                    "session_start_limit": {
                        "total": 1000, "remaining": remaining, "reset_after": reset_after, "max_concurrency": 1,
                    },
                })
            }
            Route::GetCommands => self.commands.list_with_entry_point(),
            Route::Servers => (self.servers.values())
                .filter(|server| server.has_bot && Some(server.id.get()) > number("after"))
                .take(number("limit").unwrap_or(200).min(200) as usize)
                .map(|server| payloads::guild_summary(self, server))
                .collect(),
            // Closed DMs open like any other; only sending fails.
            Route::OpenDm => {
                let recipient = UserId::deserialize(&body["recipient_id"])?;
                let user = self.users.get(&recipient).ok_or(Refusal::UnknownUser)?;
                payloads::channel(self, &self.room(user.dm)?.channel)
            }
            _ => return Err(Refusal::UnknownRoute),
        })
    }

    fn upload(&mut self, index: u64, filename: String, bytes: Bytes) -> Upload {
        let (id, size) = (AttachmentId::new(self.next_snowflake()), bytes.len());
        let bytes = if self.options.keep_history { bytes } else { Bytes::new() };
        Upload { index, file: Attachment { id, filename, alt_text: None, size, bytes } }
    }
}

fn api_error(status: StatusCode, code: u32, message: &str) -> Response {
    (status, Json(json!({ "code": code, "message": message }))).into_response()
}

/// Discord's 5xx replies come from its edge, and are not JSON.
fn edge_error(status: StatusCode) -> Response {
    (status, format!("<html><body>{status}</body></html>")).into_response()
}
