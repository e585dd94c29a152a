//! The least that any bot must do for a move: a bare serenity handler that commits one row, as
//! durably as we do, and answers with a fixed picture of a board.

use attangle_render::Board;
use attangle_rules::{Position, Variant};
use serenity::all::{
    ClientBuilder, Command, CommandOptionType, Context, CreateAttachment, CreateCommand,
    CreateCommandOption, CreateInteractionResponse, CreateInteractionResponseMessage, EventHandler,
    GatewayIntents, HttpBuilder, Interaction, Ready,
};
use sqlx::{
    ConnectOptions, SqliteConnection,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous},
};
use tokio::sync::Mutex;

use crate::scripts::random_game;

/// Makes the benchmark's own executable be the floor.
pub const ARGUMENT: &str = "be-the-floor";

struct Floor {
    database: Mutex<SqliteConnection>,
    picture: Vec<u8>,
}

#[serenity::async_trait]
impl EventHandler for Floor {
    async fn ready(&self, context: Context, _: Ready) {
        let option = CreateCommandOption::new(CommandOptionType::String, "move", "The move");
        let command = CreateCommand::new("move").description("Move").add_option(option);
        Command::set_global_commands(&context, vec![command]).await.unwrap();
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let Interaction::Command(command) = interaction else { return };
        let insert = sqlx::query("INSERT INTO moves VALUES (?)");
        let insert = insert.bind(command.data.options[0].value.as_str());
        insert.execute(&mut *self.database.lock().await).await.unwrap();
        let picture = CreateAttachment::bytes(self.picture.clone(), "board.png");
        let message = CreateInteractionResponseMessage::new().content("Played.").add_file(picture);
        command
            .create_response(&context, CreateInteractionResponse::Message(message))
            .await
            .unwrap();
    }
}

/// Runs until it is killed, on tokio's default runtime, which suits it better than the bot's does.
pub fn serve() {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    std::thread::spawn(move || runtime.block_on(connect())).join().unwrap();
}

async fn connect() {
    let [url, token] =
        ["DISCORD_API_URL", "DISCORD_TOKEN"].map(|name| std::env::var(name).unwrap());
    let options = SqliteConnectOptions::new()
        .filename("floor.db")
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full);
    let mut database = options.connect().await.unwrap();
    sqlx::query("CREATE TABLE moves (move TEXT)").execute(&mut database).await.unwrap();
    let moves = random_game(Variant::Classic, &mut fastrand::Rng::with_seed(0));
    let start = Position::new(Variant::Classic);
    let picture = Board::new(moves.positions(start).nth(moves.len() / 2).unwrap()).png();

    let http = HttpBuilder::new(token).proxy(&url).ratelimiter_disabled(true).build();
    let floor = Floor { database: Mutex::new(database), picture };
    let client = ClientBuilder::new_with_http(http, GatewayIntents::empty()).event_handler(floor);
    let mut client = client.await.unwrap();
    let is_local = client.ws_url.lock().await.starts_with("ws://127.0.0.1:");
    assert!(is_local, "serenity fell back to the real Discord");
    client.start().await.unwrap();
}
