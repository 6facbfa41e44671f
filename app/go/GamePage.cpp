#include "app/go/PanelPage.h"
#include "app/go/PanelPages.h"
#include "core/go/GameInfo.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpressionValidator>

namespace stonecell::go {
namespace {

PanelPage::Binding<QString> infoText(const QString &id)
{
    return {u"info"_s + id, Tr::tr("Change game information"),
            [id](const Cursor &cursor) { return gameInfoText(cursor.tree, id); },
            [id](Cursor &cursor, const QString &text) {
                setGameInfoText(cursor.tree, id, text);
                return Result<void>();
            }};
}

} // namespace

QWidget *makeGamePage(GoDocument &document)
{
    auto *page = new PanelPage(document);
    const auto field = [page](const QString &id, const QString &title, const QString &hint = {}) {
        QLineEdit *edit = page->makeLineEdit(infoText(id));
        edit->setAccessibleName(title);
        edit->setToolTip(title);
        edit->setPlaceholderText(hint);
        return edit;
    };
    const auto addRow = [&](const QString &id, const QString &title, const QString &hint = {}) {
        page->form().addRow(title, field(id, title, hint));
    };
    const auto addPair = [&](const QString &id, const QString &title, QLineEdit *second) {
        auto *row = new QHBoxLayout;
        row->addWidget(field(id, title), 5);
        row->addWidget(second, 2);
        page->form().addRow(title, row);
    };
    addRow(u"GN"_s, Tr::tr("Title"));
    addPair(u"PB"_s, Tr::tr("Black"), field(u"BR"_s, Tr::tr("Black's rank"), Tr::tr("Rank")));
    addPair(u"PW"_s, Tr::tr("White"), field(u"WR"_s, Tr::tr("White's rank"), Tr::tr("Rank")));
    addPair(u"EV"_s, Tr::tr("Event"), field(u"RO"_s, Tr::tr("Round"), Tr::tr("Round")));
    addRow(u"PC"_s, Tr::tr("Place"));
    addRow(u"DT"_s, Tr::tr("Date"), Tr::tr("YYYY-MM-DD"));
    QLineEdit *komi = field(u"KM"_s, Tr::tr("Komi"), Tr::tr("Komi"));
    komi->setValidator(new QRegularExpressionValidator(QRegularExpression(uR"(-?\d*\.?\d*)"_s), komi));
    addPair(u"RU"_s, Tr::tr("Rules"), komi);
    addRow(u"RE"_s, Tr::tr("Result"), Tr::tr("B+2.5 or W+R"));
    addRow(u"AN"_s, Tr::tr("Author"), Tr::tr("Of the commentary"));
    page->form().addRow(page->makeTextEdit(Tr::tr("Introduction"), infoText(u"GC"_s)));
    return page;
}

} // namespace stonecell::go
