#include "app/shell/WelcomePage.h"

#include "app/editor/Icons.h"
#include "app/editor/Preferences.h"
#include "app/editor/ThemeLibrary.h"
#include "app/editor/Thumbnail.h"
#include "app/editor/Widgets.h"
#include "app/paint/ShapePainter.h"
#include "app/shell/Workspace.h"
#include "core/catalog/Catalog.h"

#include <QFileInfo>
#include <QPainter>

namespace stonecell {
namespace {

constexpr QSize thumbnailSize(124, 93);

QToolButton *makeFlatButton(const QString &text, const QIcon &picture, QSize iconSize, Qt::ToolButtonStyle style)
{
    auto *button = new QToolButton;
    button->setText(withoutMnemonics(text));
    button->setIcon(picture);
    button->setIconSize(iconSize);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

QImage boardCover(const Sample &sample)
{
    return thumbnail(coverOf(sample), ThemeLibrary::instance().theme({}).sheet, thumbnailSize);
}

/// A page with a title, lines of text, and a board of each kind.
QImage postCover()
{
    constexpr int sharpness = 3;
    QImage card = transparentImage(thumbnailSize * sharpness);
    QPainter painter(&card);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(sharpness, sharpness);
    painter.setPen(QColor(0xc8c8c8));
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(QRectF(QPointF(), thumbnailSize).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.fillRect(QRectF(8, 10, 56, 5), QColor(0x444444));
    for (const auto &[top, length] : {std::pair{21, 108}, {27, 84}, {70, 108}, {76, 108}, {82, 60}})
        painter.fillRect(QRectF(8, top, length, 2.5), QColor(0xbbbbbb));
    QRectF place(8, 37, 34, 25.5);
    for (const BoardKind *kind : boardKinds()) {
        painter.drawImage(place, boardCover(kind->samples.first()));
        place.translate(37, 0);
    }
    painter.end();
    return card;
}

} // namespace

WelcomePage::WelcomePage(Workspace &workspace, const QList<QAction *> &startActions)
    : m_workspace(workspace), m_recent(new QVBoxLayout)
{
    QVBoxLayout *start = columnIn(nullptr, {makeHeading(Tr::tr("Start"))});
    for (QAction *action : startActions) {
        QToolButton *button = makeFlatButton({}, {}, {28, 28}, Qt::ToolButtonTextBesideIcon);
        button->setDefaultAction(action);
        button->setMinimumSize(button->sizeHint().expandedTo({32 * fontMetrics().averageCharWidth(), 40}));
        start->addWidget(button);
    }
    start->addSpacing(12);
    start->addWidget(makeHeading(Tr::tr("Recent files")));
    m_recent->setSpacing(0);
    start->addLayout(m_recent);
    start->addStretch();

    QLayout *columns = rowIn(nullptr, {start, Gap{36}, makeSamples()});
    QLayout *middle = columnIn(nullptr, {Stretch{2}, makeBanner(), Gap{12}, columns, Stretch{3}});
    auto *page = new QWidget;
    rowIn(page, {Stretch(), middle, Stretch()});
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::ClickFocus);
}

QLayout *WelcomePage::makeBanner()
{
    auto *logo = new QLabel;
    logo->setPixmap(icon(u"stonecell"_s).pixmap(QSize(56, 56), devicePixelRatio()));
    auto *title = new QLabel(u"Stonecell"_s);
    QFont font = title->font();
    font.setPointSizeF(font.pointSizeF() * 2.2);
    title->setFont(font);

    QVBoxLayout *words =
        columnIn(nullptr, {title, new QLabel(Tr::tr("Board diagrams for the web. Drop a file here, or paste one."))});
    words->setSpacing(0);
    return rowIn(nullptr, {logo, Gap{8}, words}, words);
}

QLayout *WelcomePage::makeSamples()
{
    auto *layout = new QVBoxLayout;
    for (const BoardKind *kind : boardKinds()) {
        QHBoxLayout *row =
            rowIn(nullptr, {makeShelf(Tr::tr("%1 samples").arg(kind->title), kind->samples, boardCover)});
        if (kind == boardKinds().first()) { // A row of its own would not fit on a laptop.
            row->addSpacing(36);
            row->addLayout(makeShelf(Tr::tr("Sample post"), postSamples(), [](const Sample &) { return postCover(); }));
        }
        row->addStretch();
        layout->addLayout(row);
    }
    return layout;
}

QLayout *WelcomePage::makeShelf(const QString &title, const QList<Sample> &samples, QImage (*cover)(const Sample &))
{
    auto *row = new QHBoxLayout;
    row->setSpacing(2);
    for (const Sample &sample : samples) {
        QToolButton *button =
            makeFlatButton(sample.title, QPixmap::fromImage(cover(sample)), thumbnailSize, Qt::ToolButtonTextUnderIcon);
        button->setObjectName(sample.name);
        button->setMinimumWidth(thumbnailSize.width() + 16);
        connect(button, &QToolButton::clicked, this,
                [this, name = sample.name] { m_workspace.open(u"sample:"_s + name); });
        row->addWidget(button);
    }
    return columnIn(nullptr, {makeHeading(title), row});
}

/// Lists the recent files anew.
void WelcomePage::showEvent(QShowEvent *)
{
    while (const std::unique_ptr<QLayoutItem> item{m_recent->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    const int width = 32 * fontMetrics().averageCharWidth();
    for (const QString &path : recentFiles()) {
        const QString name = fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, width - 40);
        QToolButton *button = makeFlatButton(name, icon(u"file"_s), {18, 18}, Qt::ToolButtonTextBesideIcon);
        button->setObjectName(u"recentFile"_s);
        button->setToolTip(u"<nobr>%1</nobr>"_s.arg(path.toHtmlEscaped()));
        button->setFixedWidth(width);
        connect(button, &QToolButton::clicked, this, [this, path] { m_workspace.open(path); });
        m_recent->addWidget(button);
    }
    if (m_recent->count() == 0) {
        auto *none = new QLabel(Tr::tr("None yet"));
        none->setEnabled(false);
        m_recent->addWidget(none);
    }
}

} // namespace stonecell
