//! The course of a turn: a move, perhaps a battle, then a push or two retreats.

use super::battle::Hands;
use super::{Action, Capella, CardId, Cell, Event, Fighters, Hand, Phase, Piece, Refusal, Reveal};
use crate::games::{BySide, Side};

impl Capella {
    /// Every check comes before the first change.
    pub(super) fn play(&mut self, action: Action, tell: &mut impl FnMut(Event)) -> Result<(), Refusal> {
        if let Some(cell) = action.cell().filter(|&cell| !self.board.map.has(cell)) {
            return Err(Refusal::NoSuchCell { cell });
        }
        let Some(active) = self.active() else { return self.toss(action, tell) };
        let Some(fighters) = self.fighters() else {
            let Action::Move(to) = action else { return Err(Refusal::MoveDue { piece: active }) };
            return self.step(active, to, tell);
        };
        match (self.phase, action) {
            (Phase::Battle(hands), _) => match (hands.deal_due(), action) {
                (Some(due), Action::Deal(side, cards)) if side == due => {
                    self.deal(hands, fighters.of(side), cards, tell)
                }
                (Some(side), _) => Err(Refusal::DealDue { side }),
                (None, Action::Play(side, card)) => self.pick(hands, fighters, side, card, tell),
                (None, _) => Err(Refusal::CardsDue),
            },
            (Phase::Push(loser), Action::Push(to)) => {
                self.push(fighters.of(loser.side().opponent()), loser, to, tell)
            }
            (Phase::Push(loser), _) => Err(Refusal::PushDue { loser }),
            (Phase::Retreat(piece), Action::Retreat(to)) => self.retreat(fighters, piece, to, tell),
            (Phase::Retreat(piece), _) => Err(Refusal::RetreatDue { piece }),
            _ => Err(Refusal::MoveDue { piece: active }),
        }
    }

    /// C4.
    fn toss(&mut self, action: Action, tell: &mut impl FnMut(Event)) -> Result<(), Refusal> {
        match (self.phase, action) {
            (Phase::Toss, Action::First(first)) => {
                self.first = Some(first);
                self.phase = Phase::Move;
                tell(Event::Tossed { first });
                Ok(())
            }
            (Phase::Toss, _) => Err(Refusal::TossDue),
            _ => Err(Refusal::MatchOver),
        }
    }

    /// C6, C7, C11, C19, C20.
    fn step(&mut self, piece: Piece, to: Cell, tell: &mut impl FnMut(Event)) -> Result<(), Refusal> {
        let from = self.board.cell(piece);
        match self.board.map.distance(from, to) {
            0 => return Err(Refusal::MustLeave { piece, cell: from }),
            1 => self.board.obstacle(piece, to).map_or(Ok(()), Err)?,
            _ => return Err(Refusal::NoLine { from, to }),
        }
        tell(Event::Moved { piece, from, to });
        self.board.land(piece, to, tell);
        if self.board.has_won(piece) {
            self.turns += 1;
            self.phase = Phase::Won(piece.side());
            tell(Event::TurnEnded);
            tell(Event::Won { carrier: piece, blocker: self.board.rival(piece) });
        } else if let Some(defender) = self.board.rival(piece) {
            self.phase = Phase::Battle(Hands::default());
            tell(Event::BattleBegun { fighters: Fighters { attacker: piece, defender }, cell: to });
        } else {
            self.end_turn(tell);
        }
        Ok(())
    }

    /// C12.
    fn deal(
        &mut self,
        mut hands: Hands,
        fighter: Piece,
        cards: [CardId; 3],
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        if cards.iter().any(|&card| self.deck.number(card).is_none()) {
            return Err(Refusal::NotInDeck);
        }
        if !cards.is_sorted() {
            return Err(Refusal::UnsortedHand);
        }
        hands[fighter.side()] = Some(Hand { cards, played: None });
        self.phase = Phase::Battle(hands);
        tell(Event::Dealt { fighter, cards });
        Ok(())
    }

    /// C12.
    fn pick(
        &mut self,
        mut hands: Hands,
        fighters: Fighters,
        side: Side,
        card: CardId,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        let hand = hands[side].as_mut().ok_or(Refusal::DealDue { side })?;
        if hand.played.is_some() {
            return Err(Refusal::AlreadyPlayed);
        }
        if !hand.cards.contains(&card) {
            return Err(Refusal::NotInHand);
        }
        hand.played = Some(card);
        tell(Event::Played { fighter: fighters.of(side), card });
        match (hands.played(Side::Red), hands.played(Side::Blue)) {
            (Some(red), Some(blue)) => {
                let cards = BySide { red: self.deck[red], blue: self.deck[blue] };
                self.resolve(Reveal { fighters, cards }, tell)
            }
            _ => self.phase = Phase::Battle(hands),
        }
        Ok(())
    }

    /// C14, C16.
    fn resolve(&mut self, reveal: Reveal, tell: &mut impl FnMut(Event)) {
        tell(Event::Revealed(reveal));
        if let Some(winner) = reveal.winner() {
            let loser = reveal.fighters.of(winner.side().opponent());
            self.board.defeat(loser, tell);
            self.phase = Phase::Push(loser);
        } else {
            self.board.tie(reveal.fighters, tell);
            self.phase = Phase::Retreat(reveal.fighters.attacker);
        }
    }

    /// C15.
    fn push(
        &mut self,
        winner: Piece,
        loser: Piece,
        to: Cell,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        let from = self.board.cell(loser);
        if !self.board.is_empty(to) {
            return Err(Refusal::Occupied { cell: to });
        }
        if !self.board.pushes(loser).contains(&to) {
            return Err(Refusal::NotTwoLinesAway { from, to });
        }
        tell(Event::Pushed { piece: loser, by: winner, from, to });
        self.board.land(loser, to, tell);
        self.end_turn(tell);
        Ok(())
    }

    /// C17.
    fn retreat(
        &mut self,
        fighters: Fighters,
        piece: Piece,
        to: Cell,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), Refusal> {
        let from = self.board.cell(piece);
        if !self.board.is_empty(to) {
            return Err(Refusal::Occupied { cell: to });
        }
        if !self.board.retreats(piece).contains(&to) {
            let boxed_in = !self.board.map.neighbours(from).iter().any(|&cell| self.board.is_empty(cell));
            return Err(if boxed_in {
                Refusal::NotNearest { from, to }
            } else {
                Refusal::NoLine { from, to }
            });
        }
        tell(Event::Retreated { piece, from, to });
        self.board.land(piece, to, tell);
        if piece == fighters.attacker {
            self.phase = Phase::Retreat(fighters.defender);
        } else {
            self.end_turn(tell);
        }
        Ok(())
    }

    /// C5, C21.
    fn end_turn(&mut self, tell: &mut impl FnMut(Event)) {
        self.turns += 1;
        self.phase = Phase::Move;
        tell(Event::TurnEnded);
        if self.turns >= self.board.map.turn_limit() {
            self.phase = Phase::Draw;
            tell(Event::Drawn);
        }
    }
}
