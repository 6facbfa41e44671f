#include "app/go/GoPanel.h"

#include "app/editor/Icons.h"
#include "app/editor/Widgets.h"
#include "app/paint/ShapePainter.h"
#include "core/go/GameInfo.h"
#include "core/go/Values.h"
#include "core/text/Limits.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace stonecell::go {
namespace {

QHBoxLayout *rowOf(const QList<QWidget *> &widgets)
{
    auto *row = new QHBoxLayout;
    for (QWidget *widget : widgets)
        row->addWidget(widget, qobject_cast<QLabel *>(widget) ? 0 : 1);
    return row;
}

QCheckBox *makeCheckBox(const QString &name, const QString &text)
{
    auto *box = new QCheckBox(text);
    box->setObjectName(name);
    box->setFocusPolicy(Qt::TabFocus);
    return box;
}

QString gameTitle(const Cursor &game, qsizetype index)
{
    QString title = GameInfo::of(game.tree).title();
    if (title.isEmpty())
        title = FigureSettings::of(game.tree.root()).caption;
    return title.isEmpty() ? GoPanel::tr("Diagram %1").arg(index + 1) : u"%1. %2"_s.arg(index + 1).arg(title);
}

QString commentOf(const Cursor &cursor)
{
    return readText(cursor.tree.node(cursor.node).values(u"C").join(u'\n'));
}

} // namespace

GoPanel::GoPanel(GoDocument &document, QAction *pass) : m_document(document), m_form(new QFormLayout)
{
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    addPlayRows(pass);
    addDiagramRows();
    addLabelRow();
    addBoardRows();
    addComment();
    connect(&document, &Document::changed, this, &GoPanel::refresh);
    refresh();
}

void GoPanel::addPlayRows(QAction *pass)
{
    if (const QList<Cursor> &games = m_document.games(); games.size() > 1) {
        m_game = new QComboBox;
        m_game->setObjectName(u"games"_s);
        m_game->setAccessibleName(tr("Game or diagram"));
        m_game->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_game->setFocusPolicy(Qt::TabFocus);
        for (qsizetype i = 0; i < games.size(); ++i)
            m_game->addItem(gameTitle(games[i], i));
        m_form->addRow(makeHeading(tr("%1 games and diagrams").arg(games.size())));
        m_form->addRow(m_game);
        connect(m_game, &QComboBox::activated, &m_document, &GoDocument::showGame);
    }

    m_info = makePlainLabel();
    m_info->setObjectName(u"gameInfo"_s);
    m_info->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_form->addRow(m_info);
    m_numberHandicap = addOffer(u"numberHandicap"_s, tr("Make the first stone move 1"), &Cursor::numberHandicapStone);
    m_numberHandicap->setToolTip(tr("This record stores its first move as a handicap stone"));

    m_toPlay = new QComboBox;
    m_toPlay->setObjectName(u"toPlay"_s);
    m_toPlay->setAccessibleName(tr("Who plays next"));
    m_toPlay->setFocusPolicy(Qt::TabFocus);
    m_toPlay->addItem(icon(u"black"_s), tr("Black"));
    m_toPlay->addItem(icon(u"white"_s), tr("White"));
    m_form->addRow(makeHeading(tr("Play")));
    m_form->addRow(tr("Next"), rowOf({m_toPlay, makeToolButton(pass, Qt::ToolButtonTextOnly)}));
    connect(m_toPlay, &QComboBox::activated, this, [this](int index) {
        m_document.edit(tr("Change who plays next"), infallible([index](Cursor &cursor) {
                            cursor.setPlayer(index == 0 ? Stone::Black : Stone::White);
                        }));
    });
}

void GoPanel::addDiagramRows()
{
    m_caption = new QLineEdit;
    m_caption->setObjectName(u"caption"_s);
    m_caption->setPlaceholderText(tr("None"));
    leaveUndoToDocument(m_caption);
    m_coordinates = makeCheckBox(u"coordinates"_s, tr("Coordinates"));
    m_numbers = makeCheckBox(u"moveNumbers"_s, tr("Move numbers"));
    m_numbers->setToolTip(tr("With numbers, captured stones stay in the figure, as in a book"));
    m_form->addRow(makeHeading(tr("Diagram")));
    m_form->addRow(tr("Caption"), m_caption);
    m_form->addRow(tr("Show"), m_coordinates);
    m_form->addRow(u" "_s, m_numbers);

    connect(m_caption, &QLineEdit::textEdited, this,
            [this, typing = m_document.newGesture()] { editFigure(tr("Change caption"), typing); });
    connect(m_coordinates, &QCheckBox::clicked, this,
            [this] { editFigure(tr("Change coordinates"), GoDocument::noGesture); });
    connect(m_numbers, &QCheckBox::clicked, &m_document, &GoDocument::setShowsNumbers);
}

void GoPanel::addLabelRow()
{
    const auto makeToggle = [this](const QString &name, const QString &text, const QString &tip,
                                   void (QFont::*emphasise)(bool)) {
        auto *button = new QToolButton;
        QFont font = button->font();
        (font.*emphasise)(true);
        button->setFont(font);
        button->setObjectName(name);
        button->setText(text);
        button->setToolTip(tip);
        button->setAccessibleName(tip);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setFixedWidth(button->sizeHint().height() + 4);
        connect(button, &QToolButton::toggled, this, [this] { setLabelStyle(m_labelColor); });
        return button;
    };
    m_bold = makeToggle(u"labelBold"_s, tr("B", "bold"), tr("New labels are bold"), &QFont::setBold);
    m_italic = makeToggle(u"labelItalic"_s, tr("I", "italic"), tr("New labels are italic"), &QFont::setItalic);

    m_color = new QToolButton;
    m_color->setText(tr("Colour"));
    m_color->setToolTip(tr("The colour of new labels"));
    m_color->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_color->setIconSize({12, 12});
    m_color->setPopupMode(QToolButton::InstantPopup);
    m_color->setFocusPolicy(Qt::TabFocus);
    m_color->setMenu(new QMenu(m_color));
    m_color->menu()->addAction(tr("The theme's colour"), this, [this] { setLabelStyle({}); });
    m_color->menu()->addAction(tr("Choose…"), this, &GoPanel::chooseLabelColor);

    QHBoxLayout *row = rowOf({m_bold, m_italic, m_color});
    row->addStretch(10);
    m_form->addRow(tr("Labels"), row);
}

void GoPanel::addBoardRows()
{
    const auto makeSide = [this](const QString &name, const QString &title) {
        auto *box = new QSpinBox;
        box->setObjectName(name);
        box->setAccessibleName(title);
        box->setToolTip(title);
        box->setRange(1, limits::goBoardSide);
        box->setKeyboardTracking(false);
        leaveUndoToDocument(box);
        connect(box, &QSpinBox::valueChanged, this, &GoPanel::editSize);
        connect(&m_document, &Document::settling, box, &QSpinBox::interpretText);
        return box;
    };
    m_columns = makeSide(u"columns"_s, tr("Columns"));
    m_rows = makeSide(u"rows"_s, tr("Rows"));
    m_form->addRow(makeHeading(tr("Board")));
    m_form->addRow(tr("Size"), rowOf({m_columns, new QLabel(u"×"_s), m_rows}));

    m_edges = {{Qt::TopEdge, makeCheckBox(u"topEdge"_s, tr("Top"))},
               {Qt::LeftEdge, makeCheckBox(u"leftEdge"_s, tr("Left"))},
               {Qt::BottomEdge, makeCheckBox(u"bottomEdge"_s, tr("Bottom"))},
               {Qt::RightEdge, makeCheckBox(u"rightEdge"_s, tr("Right"))}};
    for (const auto &[edge, box] : std::as_const(m_edges)) {
        box->setToolTip(tr("Without its edge a side is open, as in a diagram of a corner"));
        connect(box, &QCheckBox::clicked, this, &GoPanel::editEdges);
    }
    m_form->addRow(tr("Edges"), rowOf({m_edges[0].second, m_edges[1].second}));
    m_form->addRow(u" "_s, rowOf({m_edges[2].second, m_edges[3].second}));

    m_wholeBoard = addOffer(u"wholeBoard"_s, tr("Show the whole board"), &Cursor::showWholeBoard);
}

/// A button for an edit that only some records have a use for.
QWidget *GoPanel::addOffer(const QString &name, const QString &text, void (Cursor::*change)())
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    m_form->addRow(button);
    connect(button, &QPushButton::clicked, this,
            [this, text, change] { m_document.edit(text, infallible(std::mem_fn(change))); });
    return button;
}

void GoPanel::addComment()
{
    m_comment = new QPlainTextEdit;
    m_comment->setObjectName(u"comment"_s);
    m_comment->setAccessibleName(tr("Comment"));
    m_comment->setTabChangesFocus(true);
    m_comment->setUndoRedoEnabled(false);
    leaveUndoToDocument(m_comment);
    m_comment->setMinimumHeight(4 * fontMetrics().lineSpacing());
    m_comment->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    layout()->addWidget(makeHeading(tr("Comment")));
    static_cast<QBoxLayout *>(layout())->addWidget(m_comment, 1);

    connect(m_comment, &QPlainTextEdit::textChanged, this, [this, typing = m_document.newGesture()] {
        if (m_isRefreshing)
            return;
        const QString text = m_comment->toPlainText();
        const QStringList values = text.isEmpty() ? QStringList() : QStringList{writeText(text)};
        m_document.edit(tr("Change comment"),
                        infallible([&values](Cursor &cursor) { cursor.tree.edit(cursor.node).set(u"C", values); }),
                        typing);
    });
}

void GoPanel::refresh()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const Cursor &cursor = m_document.cursor();
    const Position &position = m_document.position();
    const BoardSettings settings = BoardSettings::of(cursor.tree);
    if (m_game)
        m_game->setCurrentIndex(m_document.gameIndex());
    const GameInfo info = GameInfo::of(cursor.tree);
    m_info->setText(QString(info.title() + u'\n' + info.details().join(u" · ")).trimmed());
    m_form->setRowVisible(m_info, !m_info->text().isEmpty());
    m_form->setRowVisible(m_numberHandicap, cursor.hasFirstMoveAsHandicap());
    m_form->setRowVisible(m_wholeBoard, position.view != settings.rect());
    m_toPlay->setCurrentIndex(position.toPlay == Stone::Black ? 0 : 1);
    if (m_caption->text() != position.figure.caption) {
        m_caption->setText(position.figure.caption);
        m_caption->setCursorPosition(0);
    }
    m_coordinates->setChecked(position.figure.showsCoordinates);
    m_numbers->setChecked(cursor.showsNumbers);
    m_columns->setValue(settings.size.width());
    m_rows->setValue(settings.size.height());
    // A side that the view cuts off is open whatever the board has there.
    const Qt::Edges inView = sidesReached(settings.rect(), position.view);
    for (const auto &[edge, box] : std::as_const(m_edges)) {
        box->setEnabled(inView.testFlag(edge));
        box->setChecked(m_document.diagram().edges().testFlag(edge));
    }
    if (const QString comment = commentOf(cursor); readText(writeText(m_comment->toPlainText())) != comment)
        m_comment->setPlainText(comment);
}

void GoPanel::editFigure(const QString &undoText, int gesture)
{
    FigureSettings figure = m_document.position().figure;
    figure.showsCaption = figure.showsCaption || figure.caption != m_caption->text();
    figure.caption = m_caption->text();
    figure.showsCoordinates = m_coordinates->isChecked();
    m_document.edit(undoText, infallible([&figure](Cursor &cursor) { cursor.setFigure(figure); }), gesture);
}

void GoPanel::editSize()
{
    if (m_isRefreshing)
        return;
    const QSize size(m_columns->value(), m_rows->value());
    m_document.edit(tr("Resize board"), [size](Cursor &cursor) { return cursor.resizeBoard(size); });
}

void GoPanel::editEdges()
{
    BoardSettings settings = BoardSettings::of(m_document.cursor().tree);
    for (const auto &[edge, box] : std::as_const(m_edges)) {
        if (box->isEnabled())
            settings.openEdges.setFlag(edge, !box->isChecked());
    }
    m_document.edit(tr("Change edges"), infallible([&settings](Cursor &cursor) { settings.writeTo(cursor.tree); }));
}

void GoPanel::chooseLabelColor()
{
    const QColor color =
        QColorDialog::getColor(m_labelColor ? toQColor(*m_labelColor) : Qt::red, this, tr("Label colour"));
    if (color.isValid())
        setLabelStyle(Color::parse(color.name()));
}

void GoPanel::setLabelStyle(std::optional<Color> color)
{
    m_labelColor = color;
    QPixmap swatch(m_color->iconSize());
    swatch.fill(toQColor(color.value_or(Color())));
    m_color->setIcon(color ? QIcon(swatch) : QIcon());
    emit labelStyleChanged({m_bold->isChecked(), m_italic->isChecked(), color});
}

} // namespace stonecell::go
