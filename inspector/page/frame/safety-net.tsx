import { Component, type ReactNode } from 'react';

interface SafetyNetProps {
  /** It tries again when this changes. */
  readonly showing: unknown;
  readonly apology: string;
  readonly children: ReactNode;
}

interface Caught {
  readonly showing?: unknown;
  readonly cause?: string;
}

/** A rule set of a user's own may throw while it is drawn. The bar above stays, to save or to undo. */
export class SafetyNet extends Component<SafetyNetProps, Caught> {
  override state: Caught = {};

  static getDerivedStateFromError(error: unknown): Caught {
    return { cause: String(error) };
  }

  static getDerivedStateFromProps({ showing }: SafetyNetProps, caught: Caught): Caught {
    return showing === caught.showing ? caught : { showing, cause: undefined };
  }

  override render(): ReactNode {
    if (this.state.cause === undefined) return this.props.children;
    return (
      <div className="panel crashed" role="alert">
        <p>{this.props.apology}</p>
        <p className="muted">{this.state.cause}</p>
      </div>
    );
  }
}
