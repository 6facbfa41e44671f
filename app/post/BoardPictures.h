#pragma once

#include "app/editor/Jobs.h"
#include "app/post/PieceText.h"

#include <QCache>

namespace stonecell::post {

/// The pixels of the boards in view, which are made on a thread of their own.
class BoardPictures final : public QObject
{
    Q_OBJECT

public:
    /// For an inlay with a scene. Until it is ready, this is what was last shown in the same place, or null.
    QImage picture(const Inlay &inlay, qsizetype place, double pixelRatio);
    /// After each painting of the page: starts on those that were lacking.
    void makeLacking();
    bool isBusy() const { return m_job.isBusy(); }

signals:
    void made();

private:
    struct Order
    {
        QString name;
        Scene scene;
        Language language;
    };

    static constexpr qsizetype mostBytes = 128 << 20;

    QCache<QString, QImage> m_cache{mostBytes};
    QList<Order> m_lacking;
    QHash<std::pair<qsizetype, int>, QImage> m_shown;
    QHash<std::pair<qsizetype, int>, QImage> m_shownBefore;
    LatestJob m_job;
};

} // namespace stonecell::post
