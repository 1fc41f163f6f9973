// How to play. casino_desktop/features/together/phone/help.py makes it.

/** `fans` is written as "4C 5D,9C". */
interface Picture { spoken: string; spreads: { fans: string; caption: string; sign: string }[] }

interface Section {
  title: string;
  sentences: string[];
  pictures: Picture[];
  points: { title: string; worth: string; cards: string[] }[];
  warning: string;
}

interface Help {
  type: "help";
  rules: string;
  players: number;
  language: string;
  points_are_bad: boolean;
  introduction: Section[];
  sections: Section[];
}
