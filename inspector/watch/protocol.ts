import type { ActorRefLike, AnyEventObject, AnyMachineSnapshot } from 'xstate';

/** Something that happened to an actor. It is put into a protocol's words only when a viewer has room for it. */
export interface ActorUpdate {
  readonly kind: 'register' | 'event' | 'state' | 'stop';
  readonly actor: ActorRefLike;
  readonly snapshot: AnyMachineSnapshot;
  readonly event: AnyEventObject;
}

/** How one family of XState tools is spoken to. */
export interface Protocol {
  /** The type of the message by which a viewer says that it is listening. */
  readonly greeting: string;
  messages(update: ActorUpdate): readonly unknown[];
}
