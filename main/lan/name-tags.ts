import { z } from 'zod';
import type { OpenParty } from '#host/party/open-party.ts';
import type { Store } from '#host/store/store.ts';
import { type Guest, type GuestId, maxGuests } from '#rules/core/guests.ts';
import { playingIn } from '#rules/party/views/room.ts';
import { Saved } from './saved.ts';

const tagSchema = z.object({ phone: z.string(), partyId: z.string(), id: z.int(), name: z.string() });
type Tag = z.infer<typeof tagSchema>;

/** Whose phone is whose. In the next party a phone is the guest of the same name, if there is one. */
export class NameTags {
  /** The oldest first. */
  private readonly saved: Saved<Tag[]>;
  private party: OpenParty | null = null;
  private guests = new Map<GuestId, Guest>();
  private idsByName = new Map<string, GuestId>();
  private owners = new Map<string, GuestId>();

  constructor(store: Store) {
    this.saved = new Saved(store, 'name-tags', z.array(tagSchema), []);
  }

  /** Call it whenever the party or its guests may have changed. */
  follow(party: OpenParty | null): void {
    const roster = party ? playingIn(party) : [];
    this.party = party;
    this.guests = new Map(roster.map((guest) => [guest.id, guest]));
    this.idsByName = new Map(roster.map(({ id, name }) => [name, id]));
    this.handOut();
  }

  guestOf(phone: string): GuestId | null {
    return this.owners.get(phone) ?? null;
  }

  /** Undefined for a guest who is not here. */
  nameOf(guest: GuestId): string | undefined {
    return this.guests.get(guest)?.name;
  }

  wearers(): Guest[] {
    return [...this.owners.values()].flatMap((id) => this.guests.get(id) ?? []);
  }

  /** Gives a phone a guest's name, which any other phone loses; with null it has none. */
  pin(phone: string, id: GuestId | null): void {
    const guest = id === null ? undefined : this.guests.get(id);
    const others = this.saved.value.filter((tag) => tag.phone !== phone && (!guest || this.idOn(tag) !== id));
    const own = guest && this.party ? [{ phone, partyId: this.party.id, ...guest }] : [];
    this.keep([...others, ...own].slice(-maxGuests));
  }

  /** The phone is the guest of that name, in this party or the next that has one. */
  promise(phone: string, name: string): void {
    const others = this.saved.value.filter((tag) => tag.phone !== phone);
    this.keep([...others, { phone, partyId: '', id: 0, name }].slice(-maxGuests));
  }

  free(id: GuestId): void {
    this.keep(this.saved.value.filter((tag) => this.idOn(tag) !== id));
  }

  freeAll(): void {
    this.keep([]);
  }

  private keep(tags: Tag[]): void {
    this.saved.save(tags);
    this.handOut();
  }

  private idOn({ partyId, id, name }: Tag): GuestId | undefined {
    return partyId === this.party?.id ? id : this.idsByName.get(name);
  }

  /** Where two tags come to the same guest, the newer holds. */
  private handOut(): void {
    const phones = new Map(this.saved.value.map((tag) => [this.idOn(tag), tag.phone]));
    this.owners = new Map();
    for (const [id, phone] of phones) if (id !== undefined) this.owners.set(phone, id);
  }
}
