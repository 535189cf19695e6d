"""Teach a small network Long Cow with MaskablePPO, and save it for bot.py.

pip install ".[rl]" sb3-contrib==2.9.2 torch==2.14.1
python examples/ppo/train.py

Other versions of PyTorch make other weights from the same seed.
"""

from pathlib import Path

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import mooove

STEPS = 120_000

torch.set_num_threads(1)
envs = make_vec_env(lambda: mooove.rl.gymnasium_env("long-cow", opponent="random"), 32, seed=1)
model = MaskablePPO(
    "MlpPolicy",
    envs,
    n_steps=256,
    batch_size=512,
    n_epochs=4,
    learning_rate=1e-3,
    gamma=1.0,  # The one reward comes at the end.
    gae_lambda=1.0,
    seed=1,
    device="cpu",
    verbose=1,
)
model.learn(STEPS)

layers = [
    *model.policy.mlp_extractor.policy_net.parameters(),
    *model.policy.action_net.parameters(),
]
arrays = [layer.detach().numpy().astype(np.float16) for layer in layers]
np.savez_compressed(Path(__file__).with_name("weights.npz"), *arrays)
