// The shapes that src/playground/page sends and takes. Only the type checker reads this file.

export interface View {
  version: number;
  online: boolean;
  user: string;
  channel: string;
  bot: Named;
  users: User[];
  servers: Server[];
  channels: Channel[];
  messages: Message[];
  commands: Definition[];
  violations: string[];
}

export interface Named {
  id: string;
  name: string;
}

export interface User extends Named {
  locale: string;
  dmsOpen: boolean;
  mentions: number;
}

export interface Server extends Named {
  locale: string;
  roles: Named[];
}

export interface Channel extends Named {
  kind: "text" | "thread" | "dm";
  server: string | null;
  parent: string | null;
  closed: boolean;
  locked: boolean;
  unread: number;
  mentions: number;
}

export interface Message {
  id: string;
  channel: string;
  sent: number;
  content: string;
  rows: { components: (Button | Menu)[] }[];
  files: Attachment[];
  private: boolean;
  thinking: boolean;
  edited: boolean;
  mentionsMe: boolean;
  invoked: { user: string; command: string } | null;
}

export interface Attachment {
  url: string;
  name: string;
  alt: string | null;
  size: number;
  /** Of a picture; other files have none. */
  dimensions: [number, number] | null;
}

export interface Button {
  type: 2;
  style: number;
  label?: string;
  emoji?: { name: string };
  custom_id?: string;
  url?: string;
  disabled: boolean;
}

export interface Menu {
  type: 3;
  custom_id: string;
  options: {
    label: string;
    value: string;
    description: string | null;
    emoji: { name: string } | null;
    default: boolean;
  }[];
  placeholder: string | null;
  min_values: number | null;
  max_values: number | null;
  disabled: boolean;
}

export interface Choice {
  name: string;
  name_localizations?: Record<string, string> | null;
  value: string | number;
}

/** A command, a subcommand or an option. */
export interface Definition {
  type: number;
  name: string;
  description: string;
  description_localizations?: Record<string, string> | null;
  options?: Definition[];
  choices?: Choice[];
  required?: boolean;
  autocomplete?: boolean;
}

export type Act =
  | { kind: "command" | "autocomplete"; channel: string; line: string }
  | { kind: "press"; channel: string; message: string; customId: string; values?: string[] }
  | { kind: "dismiss"; channel: string; message: string }
  | { kind: "setLocale"; locale: string }
  | { kind: "setServerLocale"; server: string; locale: string }
  | { kind: "setDmsOpen"; open: boolean }
  | { kind: "trouble"; trouble: Trouble; channel: string };

export type Trouble =
  "restart" | "dropGateway" | "failRequests" | "lockThread" | "unlockThread" | "deleteThread";

export interface Outcome {
  error?: string;
  choices?: Choice[];
}

export interface Suggestion {
  label: string;
  detail?: string;
  /** The whole line once this is picked. */
  line: string;
}
