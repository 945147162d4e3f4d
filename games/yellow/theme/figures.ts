import type { Look } from "../../../schema/look/mod.ts";
import { figures as kanto, names } from "../../red-blue/theme/figures.ts";

const red = kanto!;

/** Yellow redraws every creature, but only a few of the trainers. */
const trainersHoles = Object.entries(red.holes!).filter(([name]) => name.endsWith("Pic"));

/** Model-labelled, from the pictures of Yellow. */
export const figures: NonNullable<Look["pictures"]>["figures"] = {
  ...red,
  profiles: names(`
    IVYSAUR VENUSAUR CHARMELEON CATERPIE METAPOD PIDGEY PIDGEOTTO PIDGEOT RATTATA SPEAROW FEAROW
    EKANS SANDSHREW NIDORAN_F NIDORINA NIDORAN_M NIDORINO VULPIX NINETALES PARASECT VENOMOTH
    PERSIAN GROWLITHE ARCANINE POLIWAG BELLSPROUT WEEPINBELL TENTACOOL TENTACRUEL GOLEM PONYTA
    RAPIDASH SLOWPOKE SLOWBRO FARFETCHD DODUO DODRIO SEEL DEWGONG SHELLDER CLOYSTER ONIX RHYHORN
    HORSEA SEADRA SEAKING SCYTHER TAUROS MAGIKARP GYARADOS LAPRAS VAPOREON PORYGON OMANYTE OMASTAR
    AERODACTYL ARTICUNO ZAPDOS MOLTRES DRATINI DRAGONAIR MEW FossilAerodactylPic`),
  facingRight: names(`
    IVYSAUR BLASTOISE NIDOKING WIGGLYTUFF GOLDUCK ARCANINE ABRA GOLEM SLOWPOKE DEWGONG HITMONLEE
    HORSEA SEADRA MR_MIME ELECTABUZZ JOLTEON AERODACTYL ARTICUNO MEW`),
  drawnBacks: names("BLASTOISE CHANSEY ELECTRODE"),
  smoothBacks: names("ZUBAT GASTLY KOFFING"),
  smoky: [],
  holes: {
    ...Object.fromEntries(trainersHoles),
    CHARMANDER: [[37, 29]],
    CHARIZARD: [[36, 5], [13, 12]],
    WARTORTLE: [[41, 20]],
    PIDGEOTTO: [[25, 45]],
    RATTATA: [[35, 26]],
    SPEAROW: [[22, 47]],
    EKANS: [[27, 22]],
    RAICHU: [[44, 41]],
    NIDOQUEEN: [[48, 30]],
    PERSIAN: [[19, 4]],
    MANKEY: [[47, 26], [50, 31]],
    ARCANINE: [[26, 13], [23, 20]],
    KADABRA: [[44, 21]],
    ALAKAZAM: [[12, 26], [33, 29]],
    MACHAMP: [[26, 7]],
    BELLSPROUT: [[27, 28], [28, 41]],
    VICTREEBEL: [[41, 17], [17, 24]],
    TENTACOOL: [[22, 43]],
    GRAVELER: [[20, 21]],
    RAPIDASH: [[39, 11]],
    DODUO: [[31, 14], [30, 41]],
    DODRIO: [[21, 6], [30, 6]],
    DEWGONG: [[22, 25], [28, 7]],
    KINGLER: [[42, 18], [39, 12]],
    EXEGGCUTE: [[18, 15]],
    CUBONE: [[39, 29]],
    MAROWAK: [[44, 24]],
    HITMONLEE: [[11, 17], [19, 22]],
    SCYTHER: [[24, 35], [21, 12], [36, 40]],
    ELECTABUZZ: [[27, 11]],
    PINSIR: [[10, 35], [10, 26], [46, 23]],
    TAUROS: [[33, 4], [41, 12]],
    KABUTOPS: [[15, 27], [46, 32]],
    AERODACTYL: [[36, 45], [22, 44], [24, 43]],
    ARTICUNO: [[20, 36]],
    ZAPDOS: [[15, 27]],
    DRATINI: [[29, 32]],
    DRAGONITE: [[19, 5]],
    MEWTWO: [[46, 21], [35, 15], [40, 16]],
    MEW: [[15, 44], [34, 46]],
    Rival1Pic: [[33, 19]],
    Rival3Pic: [[34, 10]],
  },
};
