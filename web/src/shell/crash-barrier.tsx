import { Component, type ReactNode } from 'react';
import { Sheet } from '../ui/sheet.js';

/** Puts a way out in place of a blank page. */
export class CrashBarrier extends Component<{ children: ReactNode }, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return (
      <Sheet title="This page could not be drawn">
        <p>Your games are safe on the server, which may be newer than this page.</p>
        <button className="primary" onClick={() => location.reload()}>
          Reload
        </button>
      </Sheet>
    );
  }
}
