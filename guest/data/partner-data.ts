/** What the cartridge's code says of the partner, by name. */
export interface PartnerData {
  readonly species: string;
}
