"""Teach a small network to beat `casual` at Long Cow with PPO, and save it for bot.py.

pip install . torch==2.13.0
python examples/ppo/train.py

Other versions of PyTorch, and other kinds of processor, make other weights from the same seed.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import nn

import mooove

GAMES, STEPS_A_ROUND, BATCH = 512, 32, 1024
HIDDEN, EPOCHS, LEARNING_RATE = 128, 2, 2e-3
CLIP, LAMBDA, ENTROPY_BONUS = 0.2, 0.85, 0.01
POINTS = 10  # A lead of this many is a reward of 1.

FIELDS = {field.name: field.start for field in mooove.rl.observation_layout("long-cow")}


class Network(nn.Module):
    def __init__(self, inputs, actions):
        super().__init__()
        self.body = nn.Sequential(
            nn.Linear(inputs, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, HIDDEN), nn.ReLU()
        )
        self.policy, self.value = nn.Linear(HIDDEN, actions), nn.Linear(HIDDEN, 1)

    def forward(self, observations, masks):
        """The log of each action's chance, and the reward that is still to come."""
        hidden = self.body(observations)
        liking = self.policy(hidden).masked_fill(~masks, -50.0)
        return liking.log_softmax(1), self.value(hidden)[:, 0]

    def save(self, path):
        layers = [*self.body.parameters(), *self.policy.parameters()]
        np.savez_compressed(path, *(layer.detach().numpy().astype(np.float16) for layer in layers))


def lead_in(observations):
    mine, theirs = (observations[:, FIELDS[f"seats[{seat}].score"]] for seat in (0, 1))
    return 100 * (mine - theirs)


@torch.no_grad()
def play(env, network, observations):
    """A round of experience, the observations after it, and the results of the games that ended.

    A win says little about any one move, so each change in the lead is rewarded as well.
    """
    steps, rewards, goes_on, results = [], [], [], []
    for _ in range(STEPS_A_ROUND):
        seen, masks = torch.from_numpy(observations), torch.from_numpy(env.action_masks())
        logs, values = network(seen, masks)
        reached = logs.exp().cumsum(1)
        actions = torch.searchsorted(reached, (1 - torch.rand(GAMES, 1)) * reached[:, -1:])
        steps.append((seen, masks, actions, logs.gather(1, actions)[:, 0], values))

        before = lead_in(observations)
        observations, result, terminated, truncated, info = env.step(actions[:, 0].numpy())
        ended, (mine, theirs) = terminated | truncated, info["final_scores"].T
        after = np.where(ended, mine - theirs, lead_in(observations))
        rewards.append(torch.from_numpy((after - before) / POINTS + result / 2).float())
        goes_on.append(torch.from_numpy(~ended))
        results += result[ended].tolist()

    _, ahead = network(torch.from_numpy(observations), torch.from_numpy(env.action_masks()))
    advantages = [torch.zeros(GAMES)]
    for (*_, values), reward, on in zip(steps[::-1], rewards[::-1], goes_on[::-1], strict=True):
        advantages.append(reward + on * (ahead + LAMBDA * advantages[-1]) - values)
        ahead = values
    experience = [*map(torch.cat, zip(*steps, strict=True)), torch.cat(advantages[:0:-1])]
    return experience, observations, results


def learn(network, optimiser, experience):
    for _ in range(EPOCHS):
        for rows in torch.randperm(GAMES * STEPS_A_ROUND).split(BATCH):
            seen, masks, actions, old_logs, old_values, advantages = (x[rows] for x in experience)
            logs, values = network(seen, masks)
            ratio = (logs.gather(1, actions)[:, 0] - old_logs).exp()
            better = (advantages - advantages.mean()) / advantages.std()
            gain = torch.min(ratio * better, ratio.clamp(1 - CLIP, 1 + CLIP) * better)
            entropy = -(logs.exp() * logs).sum(1)
            error = (values - old_values - advantages) ** 2
            optimiser.zero_grad()
            (error - gain - ENTROPY_BONUS * entropy).mean().backward()
            nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=400)
    parser.add_argument("--out", type=Path, default=Path(__file__).with_name("weights.npz"))
    given = parser.parse_args()

    torch.manual_seed(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)  # Tiny chances would otherwise slow every sum.
    env = mooove.rl.vector_env("long-cow", GAMES, opponent="casual", skip_forced=True, seed=1)
    network = Network(env.observation_size, env.num_actions)
    optimiser = torch.optim.Adam(network.parameters(), LEARNING_RATE)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.0, given.rounds)
    observations, _ = env.reset()
    results = []
    for number in range(1, given.rounds + 1):
        experience, observations, ended = play(env, network, observations)
        learn(network, optimiser, experience)
        schedule.step()
        results += ended
        if number % 20 == 0:
            print(f"Round {number}: wins {(np.mean(results) + 1) / 2:.1%}", flush=True)
            results = []
    network.save(given.out)


if __name__ == "__main__":
    main()
