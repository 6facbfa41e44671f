#include "app/studio/ThemeGallery.h"

#include "app/editor/ThemeLibrary.h"
#include "app/editor/Thumbnail.h"
#include "core/base/Lists.h"
#include "core/catalog/Catalog.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace stonecell {
namespace {

constexpr QSize cardSize(104, 84);
constexpr int cardGap = 6;
constexpr int nameRole = Qt::UserRole;

/// The one with the fewest cells shows a theme best at this size.
Element plainestCoverOf(const BoardKind *kind)
{
    return std::ranges::min(mapped(kind->samples, coverOf), {}, [](const Element &cover) {
        const auto *grid = std::get_if<QRect>(&cover.geometry);
        return grid ? grid->width() * grid->height() : 0;
    });
}

/// A theme's name beneath its preview, across the whole row.
class PreviewDelegate final : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {option.decorationSize.width() + 16, cardSize.height() + option.fontMetrics.height() + 16};
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->decorationPosition = QStyleOptionViewItem::Top;
        option->decorationAlignment = Qt::AlignHCenter | Qt::AlignBottom;
        option->displayAlignment = Qt::AlignHCenter | Qt::AlignTop;
        option->showDecorationSelected = true;
    }
};

} // namespace

ThemeGallery::ThemeGallery()
{
    setObjectName(u"themeGallery"_s);
    setAccessibleName(tr("Themes"));
    setItemDelegate(new PreviewDelegate(this));
    setIconSize({int(boardKinds().size()) * (cardSize.width() + cardGap), cardSize.height() + cardGap});
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    const ThemeLibrary &library = ThemeLibrary::instance();
    connect(&library, &ThemeLibrary::namesChanged, this, &ThemeGallery::listThemes);
    connect(&library, &ThemeLibrary::themeChanged, this, &ThemeGallery::listThemes);
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem *item) {
        if (item && item->data(nameRole) != m_current)
            emit chosen(item->data(nameRole).toString());
    });
}

void ThemeGallery::setCurrentTheme(const QString &name)
{
    m_current = name;
    const QSignalBlocker blocker(this);
    setCurrentIndex(model()->match(model()->index(0, 0), nameRole, name, 1, Qt::MatchExactly).value(0));
}

void ThemeGallery::showEvent(QShowEvent *event)
{
    QListWidget::showEvent(event);
    listThemes();
}

/// Previews are drawn only while they can be seen, so typing in a sheet does not wait for them.
void ThemeGallery::listThemes()
{
    if (!isVisible())
        return;
    if (m_covers.isEmpty())
        m_covers = mapped(boardKinds(), plainestCoverOf);
    const QSignalBlocker blocker(this);
    clear();
    for (const QString &name : themeNames()) {
        const bool isBroken = ThemeLibrary::instance().mistakeIn(name).has_value();
        auto *item = new QListWidgetItem(isBroken ? tr("%1 (has a mistake)").arg(name) : name, this);
        item->setData(nameRole, name);
        if (const QString summary = themeSummary(name); !summary.isEmpty())
            item->setToolTip(u"<p>%1</p>"_s.arg(summary.toHtmlEscaped()));
        drawPreview(*item);
    }
    setCurrentTheme(m_current);
}

void ThemeGallery::drawPreview(QListWidgetItem &item) const
{
    const StyleSheet sheet = ThemeLibrary::instance().theme(item.data(nameRole).toString()).sheet;
    QPixmap strip(iconSize() * devicePixelRatio());
    strip.setDevicePixelRatio(devicePixelRatio());
    strip.fill(Qt::transparent);
    QPainter painter(&strip);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(128, 128, 128, 90));
    QRectF card(QPointF(cardGap / 2.0, cardGap), cardSize);
    for (const Element &cover : m_covers) {
        const QImage picture = thumbnail(cover, sheet, cardSize);
        painter.drawImage(
            card, picture.scaled(cardSize * devicePixelRatio(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        painter.drawRoundedRect(card.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        card.translate(cardSize.width() + cardGap, 0);
    }
    painter.end();
    QIcon preview(strip);
    preview.addPixmap(strip, QIcon::Selected); // A tint would falsify the colours.
    item.setIcon(preview);
}

} // namespace stonecell

#include "moc_ThemeGallery.cpp"
