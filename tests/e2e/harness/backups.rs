//! Backing the bot's database up, and restoring it.

use super::World;

impl World {
    /// Writes `nightly.db`, beside the running bot.
    pub async fn back_up(&self) {
        let output = self.cli(&["backup", "nightly.db"]).await;
        assert!(output.status.success(), "{output:?}");
    }

    /// Kills the bot, restores `nightly.db` with `faceoff restore`, and starts the bot again.
    pub async fn restore(&self) {
        self.kill().await;
        let output = self.cli(&["restore", "nightly.db"]).await;
        assert!(output.status.success(), "{output:?}");
        self.start_bot().await;
    }
}
