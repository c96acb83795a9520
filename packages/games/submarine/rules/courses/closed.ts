import type { CoursePlan } from '../course/format';
import { arrow, bubbles, checkpoint, coins, current, prop, ring, rock, sea, spike, wheel } from '../course/pieces';

/** A wide oval round one rock, with air along the whole top straight. */
// biome-ignore format: a path reads best as a line
export const lagoon: CoursePlan = {
  goal: { type: 'race', laps: 3 }, difficulty: 1, prize: 40, limitSeconds: 240,
  width: 3400, depth: 1500, scenery: 'lagoon', darkAt: 3000, start: [1400, 210],
  pieces: [
    sea([0, -150], [170, -120], [260, 800], [650, 1280], [1700, 1340], [2750, 1280], [3140, 800], [3230, -120], [3400, -160]),
    rock([950, 620, 170], [1700, 660, 220], [2450, 620, 170]),
    spike([1700, 1420], [1700, 1210]),
    checkpoint([2850, 620], 90), checkpoint([1950, 1080], 180), checkpoint([550, 620], -90), checkpoint([1500, 220], 0),
    current([2400, 1130], [1950, 1150], 110, 170), current([1450, 1150], [1000, 1130], 110, 170),
    bubbles([1700, 1000]), bubbles([700, 520]),
    coins([1800, 90], [2300, 90], 5), coins([2780, 450], [2780, 800], 4), coins([1400, 1140], [1000, 1110], 4),
    coins([750, 330], [1050, 220], 3),
    arrow([2000, 270], 0), arrow([2650, 350], 45), arrow([2650, 930], 140), arrow([780, 930], -135), arrow([850, 370], -30),
    prop('amphora', [1250, 1200]), prop('anchor', [2300, 1200]), prop('column', [2150, 380]),
  ],
};

/** A drowned mill: a wheel stands in every hall. */
// biome-ignore format: a path reads best as a line
export const mill: CoursePlan = {
  goal: { type: 'race', laps: 2 }, difficulty: 2, prize: 55, limitSeconds: 300,
  width: 4400, depth: 2200, scenery: 'ruins', darkAt: 2600, start: [1150, 220],
  pieces: [
    sea([0, -150], [420, -120], [520, 440], [1500, 480], [2500, 440], [2650, -130], [3500, -220], [4400, -160]),
    ring([700, 250, 200], [1500, 220, 220], [2400, 280, 200], [3000, 650, 180], [3800, 600, 270], [4000, 1250, 180],
      [3600, 1850, 260], [2800, 1800, 180], [2500, 1150, 190], [1800, 1100, 260], [1500, 1800, 180], [650, 1850, 260],
      [400, 1100, 180]),
    spike([1950, 560], [1950, 310]),
    checkpoint([2750, 500], 30), checkpoint([3900, 1350], 110), checkpoint([2650, 1480], -115), checkpoint([1200, 1815], 180),
    checkpoint([520, 750], -70), checkpoint([1250, 230], 0),
    wheel([3760, 570], 170, 55), wheel([3560, 1880], 165, 65), wheel([1830, 1060], 165, -60), wheel([660, 1860], 165, 70, 3),
    current([3250, 1830], [2900, 1780], 120, 160), current([450, 1250], [540, 700], 130, 190),
    bubbles([3900, 1130]), bubbles([2330, 1170]), bubbles([980, 1800]),
    coins([1500, 120], [2200, 120], 5), coins([3400, 740], [3740, 860], 4), coins([3150, 1820], [2900, 1740], 3),
    coins([1700, 1380], [1560, 1640], 4), coins([480, 1400], [470, 1000], 4),
    arrow([2350, 290], 20), arrow([3200, 630], 0), arrow([3770, 1560], 130), arrow([2760, 1650], -120), arrow([2130, 1190], 175),
    arrow([1480, 1720], 150), arrow([540, 1500], -105), arrow([700, 350], -40),
    prop('column', [900, 380]), prop('column', [1650, 380]), prop('column', [3150, 1900]), prop('amphora', [1250, 1900]),
  ],
};

/** Tight bends inside a volcano, with no surface to breathe at. */
// biome-ignore format: a path reads best as a line
export const volcano: CoursePlan = {
  goal: { type: 'race', laps: 2 }, difficulty: 3, prize: 75, limitSeconds: 360,
  width: 4400, depth: 3000, scenery: 'volcano', darkAt: 3000, start: [1200, 600],
  pieces: [
    ring([500, 620, 170], [1000, 600, 210], [1500, 600, 200], [2100, 560, 150], [2300, 1250, 140], [2900, 1250, 140],
      [3050, 520, 145], [3900, 560, 230], [4000, 1400, 140], [3400, 1850, 140], [3950, 2350, 145], [3400, 2750, 160],
      [2600, 2600, 240], [2300, 1900, 140], [1650, 1850, 140], [1550, 2650, 150], [600, 2650, 230], [450, 1950, 140],
      [1000, 1500, 140], [400, 1150, 145]),
    spike([3450, 260], [3450, 480]), spike([1100, 2920], [1100, 2720]),
    checkpoint([2200, 900], 75), checkpoint([3950, 1000], 85), checkpoint([3675, 2550], 145), checkpoint([1600, 2250], 95),
    checkpoint([725, 1725], -40), checkpoint([1300, 600], 0),
    wheel([3900, 540], 140, 90, 3), wheel([2590, 2650], 150, 85), wheel([590, 2660], 140, -90, 3),
    current([2940, 1080], [3020, 680], 110, 210), current([2450, 2250], [2340, 2000], 110, 200),
    current([500, 2000], [560, 2350], 120, 100),
    bubbles([1700, 590]), bubbles([2600, 1240], 100), bubbles([3700, 1625], 100), bubbles([3050, 2680]),
    bubbles([1300, 2620]), bubbles([700, 1325], 100),
    coins([1850, 590], [2080, 700], 3), coins([3250, 580], [3600, 630], 4), coins([3620, 2050], [3780, 2250], 3),
    coins([2150, 1900], [1850, 1880], 4), coins([1000, 2570], [780, 2480], 3), coins([480, 1050], [510, 800], 3),
    arrow([2000, 650], 35), arrow([2380, 1190], 30), arrow([2880, 1130], -55), arrow([3880, 1350], 120), arrow([3550, 1850], 90),
    arrow([3780, 2400], 120), arrow([2560, 2380], -120), arrow([1750, 1970], 130), arrow([1480, 2530], 140),
    arrow([560, 1950], -65), arrow([840, 1480], -100), arrow([620, 690], -30),
    prop('amphora', [900, 700]), prop('wreck', [2950, 2750]),
  ],
};
