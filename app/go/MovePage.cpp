#include "app/editor/Icons.h"
#include "app/editor/Widgets.h"
#include "app/go/LabelStyleBar.h"
#include "app/go/PanelPage.h"
#include "app/go/PanelPages.h"
#include "core/go/Commentary.h"
#include "core/go/Values.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QPlainTextEdit>

namespace stonecell::go {
namespace {

QComboBox *makePlayerBox(PanelPage &page, GoDocument &document)
{
    auto *box = new QComboBox;
    box->setObjectName(u"toPlay"_s);
    box->setAccessibleName(Tr::tr("Who plays next"));
    box->setFocusPolicy(Qt::TabFocus);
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

QWidget *makeMovePage(GoDocument &document, Brush &brush, QAction *pass)
{
    auto *page = new PanelPage(document);
    QFormLayout &form = page->form();
    form.addRow(page->makeTextEdit(Tr::tr("Comment"),
                                   {u"comment"_s, Tr::tr("Change comment"),
                                    [](const Cursor &cursor) { return commentOf(cursor.tree.node(cursor.node)); },
                                    infallible(setComment)}));
    form.addRow(Tr::tr("Next"), rowOf({makePlayerBox(*page, document), makeToolButton(pass, Qt::ToolButtonTextOnly)}));
    form.addRow(Tr::tr("Labels"), new LabelStyleBar(brush.labelStyle));

    QCheckBox *numbers = page->makeCheckBox(
        Tr::tr("Move numbers"), {u"moveNumbers"_s, Tr::tr("Change move numbers"), &Cursor::showsNumbers,
                                 infallible([](Cursor &cursor, bool shows) { cursor.showsNumbers = shows; })});
    numbers->setToolTip(Tr::tr("With numbers, captured stones stay in the figure, as in a book"));
    form.addRow(Tr::tr("Show"), numbers);
    return page;
}

} // namespace stonecell::go
