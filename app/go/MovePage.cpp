#include "app/go/PanelPages.h"

#include "app/editor/Icons.h"
#include "app/editor/Widgets.h"
#include "app/go/PanelPage.h"
#include "app/paint/ShapePainter.h"
#include "core/go/Commentary.h"
#include "core/go/Values.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>
#include <QMenu>
#include <QPlainTextEdit>

namespace stonecell::go {
namespace {

QToolButton *makeEmphasisButton(const QString &name, const QString &text, const QString &tip,
                                void (QFont::*emphasise)(bool), bool &flag)
{
    auto *button = named(new QToolButton, name, tip);
    QFont font = button->font();
    (font.*emphasise)(true);
    button->setFont(font);
    button->setText(text);
    button->setToolTip(tip);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setFixedWidth(button->sizeHint().height() + 4);
    QObject::connect(button, &QToolButton::toggled, button, [&flag](bool isOn) { flag = isOn; });
    return button;
}

QToolButton *makeColorButton(std::optional<Color> &chosen)
{
    auto *button = new QToolButton;
    button->setText(Tr::tr("Colour"));
    button->setToolTip(Tr::tr("The colour of new labels"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({12, 12});
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::TabFocus);
    const auto choose = [button, &chosen](std::optional<Color> color) {
        chosen = color;
        QPixmap swatch(button->iconSize());
        swatch.fill(toQColor(color.value_or(Color())));
        button->setIcon(color ? QIcon(swatch) : QIcon());
    };
    button->setMenu(new QMenu(button));
    button->menu()->addAction(Tr::tr("The theme's colour"), button, [choose] { choose(std::nullopt); });
    button->menu()->addAction(Tr::tr("Choose…"), button, [button, &chosen, choose] {
        const QColor color =
            QColorDialog::getColor(chosen ? toQColor(*chosen) : Qt::red, button, Tr::tr("Label colour"));
        if (color.isValid())
            choose(Color::parse(color.name()));
    });
    return button;
}

QWidget *makeLabelStyleBar(LabelStyle &style)
{
    QToolButton *bold = makeEmphasisButton(u"labelBold"_s, Tr::tr("B", "bold"), Tr::tr("New labels are bold"),
                                           &QFont::setBold, style.isBold);
    QToolButton *italic = makeEmphasisButton(u"labelItalic"_s, Tr::tr("I", "italic"), Tr::tr("New labels are italic"),
                                             &QFont::setItalic, style.isItalic);
    return bareWidget(rowIn(nullptr, {bold, italic, makeColorButton(style.color), Stretch()}));
}

QComboBox *makePlayerBox(PanelPage &page, GoDocument &document)
{
    QComboBox *box = makeComboBox(u"toPlay"_s, Tr::tr("Who plays next"));
    box->addItem(icon(u"black"_s), Tr::tr("Black"));
    box->addItem(icon(u"white"_s), Tr::tr("White"));
    page.follow([box, &document] { box->setCurrentIndex(document.position().toPlay == Stone::Black ? 0 : 1); });
    QObject::connect(box, &QComboBox::activated, &page, [&document](int index) {
        document.edit(Tr::tr("Change who plays next"), infallible([index](Cursor &cursor) {
                          cursor.setPlayer(index == 0 ? Stone::Black : Stone::White);
                      }));
    });
    return box;
}

void setComment(Cursor &cursor, const QString &text)
{
    cursor.tree.edit(cursor.node).set(u"C", text.isEmpty() ? QStringList() : QStringList{writeText(text)});
}

} // namespace

QWidget *makeMovePage(GoDocument &document, Brush &brush, QAction *pass, const QList<QAction *> &signActions,
                      const ProblemActions &problem)
{
    auto *page = new PanelPage(document);
    QFormLayout &form = page->form();
    page->addTextEdit(Tr::tr("Comment"), {u"comment"_s, Tr::tr("Change comment"),
                                          [](const Cursor &cursor) { return commentOf(cursor.tree.node(cursor.node)); },
                                          infallible(setComment)});
    QList<QWidget *> signs;
    for (QAction *action : signActions) {
        signs.append(makeToolButton(action, Qt::ToolButtonTextOnly));
        signs.last()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    QHBoxLayout *signRow = rowOf(signs);
    signRow->setSpacing(1);
    form.addRow(Tr::tr("Sign"), signRow);
    QComboBox *player = makePlayerBox(*page, document);
    form.addRow(labelFor(Tr::tr("Next"), player), rowOf({player, makeToolButton(pass, Qt::ToolButtonTextOnly)}));
    form.addRow(Tr::tr("Labels"), makeLabelStyleBar(brush.labelStyle));

    QCheckBox *numbers = page->makeCheckBox(
        Tr::tr("Move numbers"), {u"moveNumbers"_s, Tr::tr("Change move numbers"), &Cursor::showsNumbers,
                                 infallible([](Cursor &cursor, bool shows) { cursor.showsNumbers = shows; })});
    numbers->setToolTip(Tr::tr("With numbers, captured stones stay in the figure, as in a book"));
    form.addRow(Tr::tr("Show"), numbers);
    form.addRow(Tr::tr("Problem"), rowOf({makeToolButton(problem.cycle, Qt::ToolButtonTextOnly),
                                          makeToolButton(problem.attempt, Qt::ToolButtonTextOnly)}));
    return page;
}

} // namespace stonecell::go
