#include "app/editor/Icons.h"

#include "core/io/Files.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace stonecell {
namespace {

class TintedIconEngine final : public QIconEngine
{
public:
    explicit TintedIconEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine *clone() const override { return new TintedIconEngine(m_name); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        const QPalette::ColorRole role = mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText;
        const QString color = QGuiApplication::palette().color(QPalette::Active, role).name();
        const int side = std::min(size.width(), size.height());
        const QString key = u"icon %1 %2 %3 %4"_s.arg(m_name, color).arg(side).arg(mode);
        QPixmap pixmap;
        if (side <= 0 || QPixmapCache::find(key, &pixmap))
            return pixmap;

        QByteArray svg = readFile(u":/icons/%1.svg"_s.arg(m_name)).value();
        pixmap = QPixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(svg.replace("currentColor", color.toLatin1())).render(&painter);
        if (mode == QIcon::Disabled) {
            painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            painter.fillRect(pixmap.rect(), QColor(0, 0, 0, 80));
        }
        painter.end();
        QPixmapCache::insert(key, pixmap);
        return pixmap;
    }

private:
    QString m_name;
};

} // namespace

QIcon icon(const QString &name)
{
    return QIcon(new TintedIconEngine(name));
}

} // namespace stonecell
