/* A peer for the solver's speed: the same value iteration in C, on one thread, sharing no code.
 *
 *     solver_peer REACH ZONE SWEEPS
 *
 * prints the position updates, the CPU seconds of sweeping, and the first player's win chance.
 * Three cows win. Positions that share their six numbered cows lie side by side, so a turn runs
 * on 16 at once. Ended games keep their places in the table, and are worth 0 to the mover.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { LANES = 16, KEEPS = 210, HANDS = 462, RESULTS = 69, BEAMS = 9, TO_WIN = 3, SURE = 65535 };
enum { MOST_REACH = 8, MOST_TRIOS = 880 };
typedef float Lanes __attribute__((vector_size(4 * LANES)));

static int reach, edge, places, trios, keys, result_count;
static int counts[HANDS][6], with_die[KEEPS][6], without_die[HANDS][5], subsets[HANDS];
static int steps[RESULTS][BEAMS], pulls[HANDS][3], pull_count[HANDS];
static int trio_cows[MOST_TRIOS][3], trio_mine[MOST_TRIOS], trio_theirs[MOST_TRIOS];
static int trio_after[RESULTS][MOST_TRIOS];
static float roll_chance[HANDS];
static uint16_t **blocks, *lost_block;

static int min(int a, int b) { return a < b ? a : b; }

static void add_pull(int hand, const int *step) {
    int result = 0;
    while (result < result_count && memcmp(steps[result], step, sizeof steps[0])) result++;
    if (result == result_count) memcpy(steps[result_count++], step, sizeof steps[0]);
    pulls[hand][pull_count[hand]++] = result;
}

static void list_pulls(int hand) {
    static const int factorial[] = {1, 1, 2, 6, 24, 120};
    int sets[BEAMS] = {0}, most = 0, total = 0, run = 0, longest = 0;
    roll_chance[hand] = 120.0f / 7776;
    for (int face = 0; face < 6; face++) {
        int count = counts[hand][face];
        sets[face] = count > 1 ? min(count, 4) : 0;
        most = count > most ? count : most;
        total += count * (face + 1);
        run = count ? run + 1 : 0;
        longest = run > longest ? run : longest;
        roll_chance[hand] /= factorial[count];
    }
    if (most > 1) add_pull(hand, sets);
    if (longest > 3) add_pull(hand, (int[BEAMS]){[6] = longest - 1});
    if (total <= 12 || total >= 23)
        add_pull(hand, (int[BEAMS]){[7] = total <= 9 || total >= 26 ? 4 : 3});
    if (most == 5) add_pull(hand, (int[BEAMS]){[8] = 1});
    if (!pull_count[hand]) add_pull(hand, (int[BEAMS]){0});
}

static void list_hands(void) {
    int known = 1;
    for (int keep = 0; keep < KEEPS; keep++)
        for (int face = 0; face < 6; face++) {
            int grown[6], hand = 0;
            memcpy(grown, counts[keep], sizeof grown);
            grown[face]++;
            while (hand < known && memcmp(counts[hand], grown, sizeof grown)) hand++;
            if (hand == known) memcpy(counts[known++], grown, sizeof grown);
            with_die[keep][face] = hand;
            without_die[hand][subsets[hand]++] = keep;
        }
    for (int hand = KEEPS; hand < HANDS; hand++) list_pulls(hand);
}

static void list_trios(void) {
    for (int trio = 0; trio < trios; trio++) {
        int *cows = trio_cows[trio];
        cows[0] = trio % places - reach;
        cows[1] = trio / places % places - reach;
        cows[2] = trio / places / places - 1;
        trio_mine[trio] = (cows[0] >= edge) + (cows[1] >= edge) + (cows[2] > 0);
        trio_theirs[trio] = (cows[0] <= -edge) + (cows[1] <= -edge) + (cows[2] < 0);
        for (int result = 0; result < RESULTS; result++) {
            const int *step = steps[result] + 6;
            trio_after[result][trio] = reach - min(cows[0] + step[0], reach) +
                                       (reach - min(cows[1] + step[1], reach)) * places +
                                       (1 - min(cows[2] + step[2], 1)) * places * places;
        }
    }
}

/* Fills in a block's cows and the counts in each zone; says whether it is stored and unfinished. */
static int read_block(int key, int *cows, int *mine, int *theirs, int *mirror) {
    *mine = *theirs = *mirror = 0;
    for (int beam = 0, rest = key; beam < 6; beam++, rest /= places) {
        cows[beam] = rest % places - reach;
        *mirror = *mirror * places + rest % places;
        *mine += cows[beam] >= edge;
        *theirs += cows[beam] <= -edge;
    }
    return *mirror >= key && *mine < TO_WIN && *theirs < TO_WIN;
}

static void make_table(void) {
    uint16_t *next = lost_block = calloc((size_t)trios * (keys / 2 + places * places * places), 2);
    blocks = malloc(keys * sizeof *blocks);
    for (int key = 0, cows[6], mine, theirs, mirror; key < keys; key++) {
        if (!read_block(key, cows, &mine, &theirs, &mirror)) {
            blocks[key] = mirror < key ? blocks[mirror] : lost_block;
            continue;
        }
        blocks[key] = next += trios;
        for (int trio = 0; trio < trios; trio++)
            next[trio] = theirs + trio_theirs[trio] < TO_WIN ? SURE / 2 : 0;
    }
}

static inline Lanes larger(Lanes a, Lanes b) {
    for (int lane = 0; lane < LANES; lane++) a[lane] = a[lane] > b[lane] ? a[lane] : b[lane];
    return a;
}

static Lanes play_turn(const Lanes *results) {
    static Lanes hands[HANDS];
    for (int hand = KEEPS; hand < HANDS; hand++) {
        Lanes best = results[pulls[hand][0]];
        for (int i = 1; i < pull_count[hand]; i++) best = larger(best, results[pulls[hand][i]]);
        hands[hand] = best;
    }
    for (int reroll = 0; reroll < 2; reroll++) {
        for (int keep = KEEPS - 1; keep >= 0; keep--) {
            const int *with = with_die[keep];
            hands[keep] = (hands[with[0]] + hands[with[1]] + hands[with[2]] + hands[with[3]] +
                           hands[with[4]] + hands[with[5]]) * (1.0f / 6);
        }
        for (int hand = 1; hand < HANDS; hand++) {
            Lanes best = hands[hand];
            for (int i = 0; i < subsets[hand]; i++) best = larger(best, hands[without_die[hand][i]]);
            hands[hand] = best;
        }
    }
    Lanes mean = {0};
    for (int hand = KEEPS; hand < HANDS; hand++) mean += hands[hand] * roll_chance[hand];
    return mean;
}

static long update_block(int key) {
    static Lanes results[MOST_TRIOS / LANES][RESULTS];
    int cows[6], mine, theirs, mirror, open[MOST_TRIOS], count = 0;
    if (!read_block(key, cows, &mine, &theirs, &mirror)) return 0;
    for (int trio = 0; trio < trios; trio++)
        if (mine + trio_mine[trio] < TO_WIN && theirs + trio_theirs[trio] < TO_WIN)
            open[count++] = trio;
    for (int result = 0; result < RESULTS; result++) {
        int next = 0;
        for (int beam = 5; beam >= 0; beam--)
            next = next * places + reach - min(cows[beam] + steps[result][beam], reach);
        const uint16_t *block = blocks[next];
        for (unsigned i = 0; i < count; i++)
            results[i / LANES][result][i % LANES] = SURE - block[trio_after[result][open[i]]];
    }
    for (int first = 0; first < count; first += LANES) {
        Lanes values = play_turn(results[first / LANES]);
        for (int i = first; i < min(first + LANES, count); i++)
            blocks[key][open[i]] = values[i - first] + 0.5f;
    }
    return count;
}

int main(int argc, char **argv) {
    if (argc != 4 || (reach = atoi(argv[1])) < 1 || reach > MOST_REACH) {
        fputs("usage: solver_peer REACH ZONE SWEEPS, with a reach of 1 to 8\n", stderr);
        return 2;
    }
    edge = reach - atoi(argv[2]) + 1;
    places = 2 * reach + 1;
    trios = places * places * 3;
    keys = places * places * places * places * places * places;
    list_hands();
    list_trios();
    make_table();
    long updates = 0;
    clock_t started = clock();
    for (int sweep = atoi(argv[3]); sweep > 0; sweep--)
        for (int key = 0; key < keys; key++) updates += update_block(key);
    double seconds = (double)(clock() - started) / CLOCKS_PER_SEC;
    printf("%ld %f %f\n", updates, seconds, (double)blocks[keys / 2][trios / 2] / SURE);
}
