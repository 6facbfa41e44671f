#pragma once

#include "core/scene/Scene.h"

#include <map>

namespace stonecell {

/// Folds a series of scenes on one grid into a single scene, in which each placement says when it is shown. What stays
/// from frame to frame is there only once.
class Film
{
public:
    void addFrame(const Scene &frame);
    Scene scene() const;

private:
    /// A cell, or for all that floats the one key that sorts last.
    using Spot = std::pair<int, int>;

    Scene m_scene;
    int m_frameCount = 0;
    std::map<Spot, QList<qsizetype>> m_shown; ///< the placements of the last frame, lowest first
};

/// One frame of such a scene, as a still.
Scene frameOf(Scene film, int frame);

} // namespace stonecell
