"""The same questions, put to OpenCV and SciPy, which score every offset by correlation."""

import cv2
import numpy as np
from scipy.signal import fftconvolve

from families import Grid
from patterns import Weights

cv2.setNumThreads(1)


def opencv(key: Grid, lock: Grid) -> bool:
    """Slides the smaller grid, as a template, over the other one padded with zeros."""
    weights, grooves = 2 * lock.astype(np.float32) - 1, lock.size - int(lock.sum())
    for turns in range(4):
        turned = np.rot90(key, -turns).astype(np.float32)
        template, image = sorted((turned, weights), key=np.size)
        down, across = template.shape[0] - 1, template.shape[1] - 1
        padded = cv2.copyMakeBorder(
            image, down, down, across, across, cv2.BORDER_CONSTANT, value=(0,)
        )
        if cv2.matchTemplate(padded, template, cv2.TM_CCORR).min() + grooves < 0.5:
            return True
    return False


def scipy_count(key: Grid, lock: Grid) -> int:
    """The number of placements. Double precision makes it exact at these sizes."""
    weights, grooves = 2.0 * lock - 1, lock.size - int(lock.sum())
    scores = (fftconvolve(weights, np.rot90(key, 2 - turns).astype(float)) for turns in range(4))
    return sum(int((score + grooves < 0.5).sum()) for score in scores)


def opencv_matches(poses: list[Weights], image: Grid) -> int:
    """A match covers every wanted bump and nothing else, which is the highest score there is."""
    cells, count = image.astype(np.float32), 0
    for weights in poses:
        scores = cv2.matchTemplate(cells, weights.astype(np.float32), cv2.TM_CCORR)
        count += int(np.count_nonzero(scores > np.count_nonzero(weights > 0) - 0.5))
    return count
