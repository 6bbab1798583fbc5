//! What goes wrong while the crowd plays. Each round has two misfortunes, and ends with `kill -9`.

use std::time::Duration;

use faceoff::playground::{ChannelId, Disconnect, Permissions};
use rand::RngExt;
use rand::seq::SliceRandom;
use tokio::time::sleep;

use super::Simulation;
use super::ledger::now;
use super::stored::Stored;
use super::visitor::Visitor;

const SHARE_OF_FAILING_REQUESTS: f64 = 0.05;
/// A backup is made at the third of every so many kills, and restored at the fourth.
const KILLS_TO_A_RESTORE: usize = 20;
const LOOK_EVERY: Duration = Duration::from_millis(100);
const PERMISSIONS: [Permissions; 5] = [
    Permissions::VIEW_CHANNEL,
    Permissions::SEND_MESSAGES,
    Permissions::SEND_MESSAGES_IN_THREADS,
    Permissions::ATTACH_FILES,
    Permissions::CREATE_PUBLIC_THREADS,
];

#[derive(Clone, Copy)]
enum Misfortune {
    ExpireTokens,
    DropGateway,
    DeleteBoard,
    ArchiveThread,
    LockThread,
    DeleteThread,
    DeleteChannel,
    RemoveBot,
    DenyPermission,
    CloseDms,
    LockDatabase,
    FillDisk,
}

const MISFORTUNES: [Misfortune; 12] = {
    use Misfortune::*;
    [
        ExpireTokens,
        DropGateway,
        DeleteBoard,
        ArchiveThread,
        LockThread,
        DeleteThread,
        DeleteChannel,
        RemoveBot,
        DenyPermission,
        CloseDms,
        LockDatabase,
        FillDisk,
    ]
};

pub struct Mischief<'a> {
    simulation: &'a Simulation,
    dice: Visitor<'a>,
    /// Drawn like cards, so that six rounds meet every one.
    to_come: Vec<Misfortune>,
    locked: Vec<ChannelId>,
}

impl<'a> Mischief<'a> {
    pub fn new(simulation: &'a Simulation, seed: u64) -> Mischief<'a> {
        simulation.world.discord.fail_randomly(seed, SHARE_OF_FAILING_REQUESTS);
        Mischief {
            simulation,
            dice: Visitor::new(simulation, seed, 0),
            to_come: Vec::new(),
            locked: Vec::new(),
        }
    }

    pub async fn run(mut self, kills: usize, acts_between_kills: usize) {
        let (simulation, world) = (self.simulation, &self.simulation.world);
        let mut backed_up_at = 0;
        for kill in 1..=kills {
            for _ in 0..2 {
                self.let_them_act(acts_between_kills / 3).await;
                if self.to_come.is_empty() {
                    self.to_come = MISFORTUNES.into();
                    self.to_come.shuffle(&mut self.dice.rng);
                }
                let misfortune = self.to_come.remove(0);
                self.strike(misfortune).await;
            }
            self.let_them_act(acts_between_kills / 3).await;
            if self.dice.rng.random_bool(0.1) {
                world.discord.drop_gateway(Disconnect::SessionLost);
            }
            sleep(Duration::from_millis(self.dice.rng.random_range(0..50))).await;

            simulation.is_down.set(true);
            world.kill().await;
            simulation.killed.notify_waiters();
            match kill % KILLS_TO_A_RESTORE {
                3 => {
                    world.back_up().await;
                    backed_up_at = now();
                }
                4 => simulation.restore(backed_up_at).await,
                _ => {}
            }
            self.relent();
            world.start_bot().await;
            simulation.is_down.set(false);
        }
        simulation.is_over.set(true);
        world.discord.heal();
    }

    /// Rounds are measured in acts, so that a slow machine tests as much as a fast one.
    async fn let_them_act(&self, acts: usize) {
        let (simulation, goal) = (self.simulation, self.simulation.ledger.acts() + acts);
        while simulation.ledger.acts() < goal {
            let before = simulation.ledger.acts();
            let look = || {
                simulation.open.replace(Stored::open(&simulation.world));
                (simulation.ledger.acts() > before).then_some(())
            };
            sleep(LOOK_EVERY).await;
            simulation.world.poll_until("the bot to answer anyone", look).await;
        }
    }

    async fn strike(&mut self, misfortune: Misfortune) -> Option<()> {
        let (simulation, world) = (self.simulation, &self.simulation.world);
        let discord = &world.discord;
        let running: Vec<Stored> =
            simulation.open.borrow().iter().filter(|open| open.is_running()).cloned().collect();
        let victim = self.dice.pick(&running);
        match misfortune {
            Misfortune::ExpireTokens => discord.expire_tokens(),
            Misfortune::DropGateway => discord.drop_gateway(Disconnect::Resumable),
            Misfortune::DeleteBoard => {
                let board = victim.as_ref()?.board(world)?;
                simulation.boardless.borrow_mut().insert(victim?.id);
                discord.delete_message(board.channel, board.id);
            }
            Misfortune::ArchiveThread => discord.set_archived(victim?.thread()?, true),
            Misfortune::LockThread => {
                let thread = victim?.thread()?;
                discord.set_locked(thread, true);
                self.locked.push(thread);
            }
            Misfortune::DeleteThread => discord.delete_channel(victim?.thread()?),
            Misfortune::DeleteChannel => {
                let mut channels = simulation.channels.borrow_mut();
                discord.delete_channel(channels.pop()?);
                channels.push(discord.add_channel(world.server, "games"));
            }
            Misfortune::RemoveBot => discord.remove_bot(discord.channel(simulation.home[1])?.server()?),
            Misfortune::DenyPermission => discord.deny(victim?.channel(), self.dice.pick(&PERMISSIONS)?),
            Misfortune::CloseDms => {
                victim?.seated().into_iter().for_each(|user| discord.set_dms_open(user, false))
            }
            Misfortune::LockDatabase => {
                let intruder = world.database();
                intruder.execute_batch("BEGIN IMMEDIATE").unwrap();
                // Longer than the bot waits for a lock.
                sleep(Duration::from_millis(1200)).await;
            }
            Misfortune::FillDisk =>
            {
                #[cfg(target_os = "linux")]
                for full in [true, false] {
                    world.set_disk_full(full);
                    sleep(Duration::from_millis(200)).await;
                }
            }
        }
        Some(())
    }

    /// Undoes what can be undone, without telling the bot.
    fn relent(&mut self) {
        let (simulation, discord) = (self.simulation, &self.simulation.world.discord);
        for &channel in simulation.channels.borrow().iter() {
            PERMISSIONS.into_iter().for_each(|permission| discord.allow(channel, permission));
        }
        if discord.channel(simulation.channels.borrow()[0]).is_none() {
            simulation.channels.borrow_mut()[0] = simulation.add_private_thread();
        }
        self.locked.drain(..).for_each(|thread| discord.set_locked(thread, false));
        discord.defaults().players.into_iter().for_each(|user| discord.set_dms_open(user, true));
        discord.invite_bot(discord.channel(simulation.home[1]).unwrap().server().unwrap());
    }
}
