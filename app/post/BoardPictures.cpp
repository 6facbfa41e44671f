#include "app/post/BoardPictures.h"

#include "app/paint/ScenePainter.h"

namespace stonecell::post {

QImage BoardPictures::picture(const Inlay &inlay, qsizetype place, double pixelRatio)
{
    Scene scene = *inlay.scene;
    scene.cellSize = qRound(scene.cellSize * pixelRatio);
    const QString name = u"%1 %2 %3"_s.arg(inlay.drawing->serial).arg(inlay.figure).arg(scene.cellSize);
    const QImage *known = m_cache.object(name);
    if (!known)
        m_lacking.append({name, scene, inlay.drawing->page.language});
    return m_shown[{place, inlay.figure}] = known ? *known : m_shownBefore.value({place, inlay.figure});
}

void BoardPictures::makeLacking()
{
    m_shownBefore = std::exchange(m_shown, {});
    const QList<Order> orders = std::exchange(m_lacking, {});
    if (orders.isEmpty() || m_job.isBusy()) // The painting that follows the job asks again.
        return;
    const auto render = [orders](const Job &job) {
        QHash<QString, QImage> pictures;
        for (const Order &order : orders) {
            if (!job.isCancelled() && !pictures.contains(order.name))
                pictures.insert(order.name, renderPicture({order.scene}, order.language).value_or(QImage()));
        }
        return pictures;
    };
    m_job.run(render, [this](const QHash<QString, QImage> &pictures) {
        // However large they are, all that are in view must fit, or they would be made without end.
        const qsizetype dearest = mostBytes / (4 * (m_shownBefore.size() + 1));
        for (const auto &[name, picture] : pictures.asKeyValueRange())
            m_cache.insert(name, new QImage(picture), std::min(picture.sizeInBytes() + 1, dearest));
        emit made();
    });
}

} // namespace stonecell::post

#include "moc_BoardPictures.cpp"
