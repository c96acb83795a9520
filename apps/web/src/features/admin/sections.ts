import {
  Activity,
  Flag,
  Gauge,
  GraduationCap,
  KeyRound,
  type LucideIcon,
  Medal,
  Megaphone,
  Palette,
  Radio,
  ScrollText,
  Stethoscope,
  Ticket,
  ToggleRight,
  Trophy,
  Upload,
  Users,
  Webhook,
} from 'lucide-react';

export interface AdminSection {
  /** Served at `/admin/<id>`, and named by the message `admin.sections.<id>`. */
  id: string;
  Icon: LucideIcon;
  /** Only hides the link and the page: each route checks the role for itself. */
  adminOnly?: boolean;
}

export const adminSections: readonly AdminSection[] = [
  { id: 'dashboard', Icon: Gauge },
  { id: 'users', Icon: Users },
  { id: 'groups', Icon: GraduationCap },
  { id: 'import', Icon: Upload, adminOnly: true },
  { id: 'invitations', Icon: Ticket, adminOnly: true },
  { id: 'reports', Icon: Flag },
  { id: 'matches', Icon: Radio },
  { id: 'leaderboards', Icon: Medal },
  { id: 'tournaments', Icon: Trophy },
  { id: 'announcements', Icon: Megaphone },
  { id: 'webhooks', Icon: Webhook, adminOnly: true },
  { id: 'brand', Icon: Palette, adminOnly: true },
  { id: 'sso', Icon: KeyRound, adminOnly: true },
  { id: 'switches', Icon: ToggleRight, adminOnly: true },
  { id: 'health', Icon: Stethoscope, adminOnly: true },
  { id: 'jobs', Icon: Activity, adminOnly: true },
  { id: 'audit', Icon: ScrollText },
];
