/** The picked card, and what picking and placing mean for mouse, finger and keyboard alike. */

import {
  blockOf,
  DRAW,
  isColumn,
  isFoundation,
  notation,
  pileOf,
  STOCK,
  WASTE,
} from "../play/layout.js";
import { shake } from "../play/motion.js";
import { scene } from "../play/scene.js";
import { cardElement, cardName, mark, pileElement, pileName, stage } from "../play/view.js";
import { announce, notify } from "../site/notices.js";
import { prefers } from "../site/preferences.js";
import { either, gettext } from "../site/words.js";
import { theCard } from "./deck.js";
import { destinations, landers, obviousDestination, wantedBy } from "./options.js";
import { readStatus } from "./status.js";

export class Hand {
  /** @type {string | null} */
  picked = null;
  /** @type {string | null} */
  #pointed = null;
  /** @type {{card: string, pile: string} | null} */
  #suggested = null;

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.game = game;
    stage.addEventListener("changed", () => this.#light());
    document.addEventListener("preferences", () => this.#light());
  }

  /** @param {string} card */
  canLift(card) {
    return this.game.open && blockOf(scene.layout, card).length > 0;
  }

  /** @param {string | null} card The card under the mouse, a held finger or the cursor. */
  point(card) {
    if (card === this.#pointed) return;
    this.#pointed = card;
    this.#light();
  }

  /** @param {{card: string, pile: string} | null} move A move to light up until the next one. */
  suggest(move) {
    this.#suggested = move;
    this.#light();
  }

  /** @param {string | null} card */
  pick(card) {
    if (card === this.picked) return;
    this.picked = card;
    this.#light();
  }

  /** @param {string} card Pick it, and say where it can go. */
  pickAloud(card) {
    if (!this.canLift(card)) return;
    this.pick(card);
    const [name, places] = [cardName(card), either(destinations(card).map(pileName))];
    announce(
      places
        ? gettext("{name} picked. It can go to {places}.", { name, places })
        : gettext("{name} picked. It has no move.", { name }),
    );
  }

  /**
   * @param {string} card
   * @param {string} pile Any foundation stands for the card's own.
   * @returns {string | undefined} The pile that would take the card.
   */
  placeFor(card, pile) {
    const meant = isFoundation(pile) ? `F${card[1]}` : pile;
    return destinations(card).includes(meant) ? meant : undefined;
  }

  /**
   * Play a move, if the pile takes the card.
   * @param {string} card
   * @param {string} pile
   * @param {boolean} [dropped] Whether the block was carried there.
   */
  place(card, pile, dropped = false) {
    if (!this.placeFor(card, pile)) return this.explainMiss(card, pile);
    this.picked = this.#pointed = this.#suggested = null;
    this.game.play(notation(card, pile), true, dropped ? blockOf(scene.layout, card) : []);
  }

  /** It needs no card to be known, so it joins the queue even while the board waits. */
  draw() {
    const piles = [scene.layout[STOCK], scene.layout[WASTE]];
    if (!piles[0] || readStatus().state !== "playing") return;
    if (this.game.open && !piles.some(({ down, cards }) => down || cards.length)) {
      return notify(gettext("There are no cards left to draw."));
    }
    this.picked = this.#pointed = this.#suggested = null;
    this.game.play(DRAW);
  }

  /**
   * A tap or a click.
   * @param {string | null} card
   * @param {string | null} pile
   * @param {boolean} [sure] False when the touch could have meant another card.
   * @returns {boolean} Whether it played a move.
   */
  tap(card, pile, sure = true) {
    const { picked } = this;
    if (!this.game.open) return false;
    if (picked && pile && this.placeFor(picked, pile)) {
      this.place(picked, pile);
      return true;
    }
    if (!card || !this.canLift(card) || (card === picked && sure)) {
      this.pick(null);
      return false;
    }
    const best = sure && obviousDestination(card);
    if (best) this.place(card, best);
    else if (destinations(card).length) this.pickAloud(card);
    else this.#refuse(card);
    return Boolean(best);
  }

  /**
   * Say why a block did not land, from what the pile's markup says that it takes.
   * @param {string} card
   * @param {string} pile
   */
  explainMiss(card, pile) {
    const meant = isFoundation(pile) ? `F${card[1]}` : pile;
    const wanted = wantedBy(meant).filter((each) => each !== "*");
    const values = { pile: pileName(meant), cards: either(wanted.map(theCard)) };
    if (!isColumn(meant) && blockOf(scene.layout, card).length > 1) {
      notify(gettext("Only an uncovered card can go there."));
    } else if (wanted.length === 4) {
      notify(gettext("{pile} takes only a King.", values));
    } else if (wanted.length) {
      notify(gettext("{pile} takes only {cards}.", values));
    } else {
      notify(gettext("{pile} takes nothing now.", values));
    }
  }

  /** @param {string} card */
  #refuse(card) {
    this.pick(null);
    shake(card);
    announce(gettext("{name} has no move.", { name: cardName(card) }));
  }

  #light() {
    if (this.picked && !this.canLift(this.picked)) this.picked = null;
    const pointed = this.#pointed && this.canLift(this.#pointed) ? this.#pointed : null;
    const aided = prefers("show_targets") && !this.picked ? pointed : null;
    const subject = this.picked ?? aided;
    const hint = this.#suggested;
    const hinted = hint && pileOf(scene.layout, hint.card) ? [cardElement(hint.card)] : [];
    const targets = subject ? destinations(subject) : [];
    if (hint && (hinted.length || hint.pile === STOCK) && !this.picked) targets.push(hint.pile);
    mark("picked", this.picked ? [cardElement(this.picked)] : []);
    mark("hinted", hinted);
    mark("target", targets.map(pileElement));
    mark("lander", aided ? landers(aided).map(cardElement) : []);
  }
}
