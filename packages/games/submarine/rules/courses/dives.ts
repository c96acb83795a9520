import type { CoursePlan } from '../course/format';
import { arrow, beacon, bubbles, coins, current, prop, rock, sea, spike, tunnel, wheel } from '../course/pieces';

/** The coral beds off Cadaqués: open water, and short trips. */
// biome-ignore format: a path reads best as a line
export const coral: CoursePlan = {
  goal: { type: 'expedition', coins: 12 }, difficulty: 1, prize: 25, limitSeconds: 600,
  width: 3600, depth: 1400, scenery: 'reef', darkAt: 2600, start: [1800, 120],
  pieces: [
    sea([0, -150], [170, -120], [260, 700], [700, 1050], [1200, 760], [1800, 620], [2300, 900], [2800, 1280], [3300, 900],
      [3430, -120], [3600, -160]),
    rock([800, 520, 80], [1000, 470, 60]), rock([2650, 700, 90], [2900, 660, 70]),
    bubbles([2800, 950]),
    coins([1600, 520], [2000, 560], 4), coins([520, 760], [900, 800], 5), coins([2550, 930], [3050, 930], 5),
    coins([2700, 1080], [2900, 1080], 3), coins([820, 350], [1000, 330], 3),
    arrow([1800, 330], 90),
    prop('amphora', [1400, 600]), prop('anchor', [2200, 700]),
  ],
};

/** A galleon's cargo, spilt down a trench behind a current and a wheel. */
// biome-ignore format: a path reads best as a line
export const galleon: CoursePlan = {
  goal: { type: 'expedition', coins: 18 }, difficulty: 2, prize: 45, limitSeconds: 720,
  width: 4000, depth: 2300, scenery: 'ruins', darkAt: 2200, start: [2000, 120],
  pieces: [
    sea([0, -150], [770, -120], [900, 480], [2000, 560], [3100, 480], [3230, -120], [4000, -160]),
    tunnel([1500, 400, 180], [1250, 950, 160], [700, 1200, 190], [600, 1700, 230], [1300, 1900, 170], [2000, 1850, 320],
      [2700, 1900, 170], [3400, 1650, 230], [3200, 1100, 160], [2600, 900, 160], [2500, 400, 180]),
    spike([1000, 2100], [1020, 1900]),
    wheel([3430, 1700], 150, 60),
    current([2560, 850], [2510, 450], 120, 170), current([1450, 520], [1280, 900], 120, 150),
    bubbles([750, 1350]), bubbles([2000, 1700]), bubbles([3230, 1250]),
    coins([1100, 1010], [850, 1150], 4), coins([620, 1520], [760, 1700], 4), coins([1750, 1930], [2250, 1930], 7),
    coins([2750, 1860], [3050, 1760], 4), coins([3050, 1070], [2750, 940], 4), coins([1850, 420], [2150, 420], 3),
    arrow([1550, 330], 115), arrow([2450, 330], 75),
    prop('wreck', [2000, 1950]), prop('amphora', [700, 1700]), prop('anchor', [1150, 400]),
  ],
};

/** A cave that daylight never reaches. */
// biome-ignore format: a path reads best as a line
export const grotto: CoursePlan = {
  goal: { type: 'expedition', coins: 0 }, difficulty: 3, prize: 70, limitSeconds: 900,
  width: 4400, depth: 2700, scenery: 'abyss', darkAt: 700, start: [700, 120],
  pieces: [
    sea([0, -150], [170, -120], [260, 380], [1200, 400], [1400, -130], [2600, -240], [3500, -130], [3620, 330], [4100, 330],
      [4230, -120], [4400, -160]),
    tunnel([900, 300, 160], [1200, 800, 140], [1900, 900, 200], [2500, 1300, 150], [3300, 1150, 190], [3850, 800, 140], [3850, 250, 150]),
    tunnel([1500, 850, 130], [1200, 1400, 130], [550, 1450, 140], [450, 2050, 200]),
    tunnel([450, 2050, 150], [1200, 2350, 130], [2000, 2150, 220], [2400, 1800, 130], [2500, 1300, 140]),
    tunnel([2000, 2150, 140], [2800, 2400, 130], [3500, 2250, 140], [3950, 2350, 200]),
    tunnel([3300, 1150, 130], [3400, 1650, 125], [3950, 1650, 170]),
    tunnel([1900, 900, 130], [2300, 600, 120], [2800, 600, 160]),
    spike([1650, 2480], [1650, 2290]),
    beacon([2800, 600]), beacon([450, 2050]), beacon([2000, 2130]), beacon([3950, 2350]), beacon([3950, 1650]),
    bubbles([1800, 920]), bubbles([800, 1460]), bubbles([1200, 2280]), bubbles([3150, 2320]), bubbles([2480, 1450]),
    bubbles([3250, 1170]),
    current([3850, 700], [3850, 300], 110, 170),
    coins([2400, 620], [2650, 600], 3), coins([520, 1650], [480, 1880], 3), coins([3550, 2280], [3800, 2320], 3),
    coins([3600, 1630], [3800, 1650], 3),
    arrow([950, 380], 60),
    prop('column', [2050, 2250]), prop('amphora', [520, 2150]), prop('column', [2850, 680]),
  ],
};
