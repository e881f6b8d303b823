import type { ReactNode } from 'react';
import { NinjanCard } from './card.js';
import { SuitCycle } from './suit.js';

export function Cover(): ReactNode {
  return ['rock:7', 'scissors:-3', 'paper:10'].map((id) => <NinjanCard key={id} id={id} />);
}

export function Rules(): ReactNode {
  return (
    <>
      <p>Capture the most points in nine rounds. Cards run from −6 to 10, so a pile can cost you.</p>
      <SuitCycle />
      <ol className="bullets">
        <li>
          <strong>Pick</strong> a card in secret. When everyone has, all are turned up.
        </li>
        <li>
          <strong>The highest goes first.</strong> Of two equal cards, the one whose suit beats the other goes
          first. Three go rock, scissors, paper.
        </li>
        <li>
          <strong>Capture, if you can.</strong> A card whose suit beats the top card of a pile must take one
          such pile, and stays there as the new pile.
        </li>
        <li>
          <strong>Otherwise stack</strong> it on any pile.
        </li>
      </ol>
      <p>
        When you have only one possible move, the server makes it for you. Cards left in the piles score
        nothing.
      </p>
      <p>
        Players tied for the lead throw rock, paper, scissors. After ten bouts, those still in share the win.
      </p>
    </>
  );
}
