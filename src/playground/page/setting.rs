//! What the page's world has beyond the default one, which tests want small.

use serenity::all::Permissions;

use crate::playground::StandIn;

impl StandIn {
    /// Adds a member whose role grants nothing but a channel, and a second server.
    pub fn furnish(&self) {
        let defaults = self.defaults();
        let referee = self.add_user("Referee", "en-US");
        let referees = self.add_role(defaults.server, "Referees", Permissions::empty(), &[referee]);
        self.restrict(self.add_channel(defaults.server, "referees"), &[referees]);

        let club = self.add_server("Second server");
        self.add_role(club, "Admins", Permissions::ADMINISTRATOR, &[defaults.admin]);
        self.add_channel(club, "club");
    }
}
