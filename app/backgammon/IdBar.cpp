#include "app/backgammon/IdBar.h"

#include "app/editor/Actions.h"
#include "app/editor/Widgets.h"
#include "core/backgammon/formats/Formats.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLineEdit>

namespace stonecell::backgammon {

namespace {

using IdOf = QString (*)(const Position &);

/// The label tells why what is typed is refused, and is hidden otherwise.
QLineEdit *makeIdField(BackgammonDocument &document, IdOf idOf, QLabel *mistake)
{
    auto *field = new QLineEdit;
    field->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    field->setToolTip(Tr::tr("Type or paste any identifier, and press Return"));

    const auto refresh = [&document, field, idOf, mistake] {
        field->setText(idOf(document.position()));
        field->setCursorPosition(0);
        mistake->clear();
        mistake->hide();
    };
    document.follow(field, refresh);
    QObject::connect(field, &QLineEdit::editingFinished, field, [&document, field, mistake, refresh] {
        if (!field->isModified())
            return;
        const Result<void> taken =
            field->text().trimmed().isEmpty() ? Result<void>() : document.takeText(field->text());
        if (taken) {
            refresh();
            return;
        }
        field->setCursorPosition(taken.error().location.column - 1);
        mistake->setText(Diagnostic{taken.error().message}.asSentence());
        mistake->show();
    });
    return field;
}

} // namespace

QWidget *makeIdBar(BackgammonDocument &document)
{
    auto *bar = new QWidget;
    auto *grid = new QGridLayout(bar);
    grid->setContentsMargins(8, 4, 8, 4);
    grid->setVerticalSpacing(2);
    QLabel *mistake = named(makePlainLabel(), u"idMistake"_s);
    const auto addRow = [&](int row, const QString &name, const QString &title, const QString &copyText, IdOf idOf) {
        QLineEdit *field = named(makeIdField(document, idOf, mistake), name);
        QAction *copy = makeAction(bar, {u"copy-"_s + name, copyText, u"copy"_s}, [&document, title, idOf] {
            QGuiApplication::clipboard()->setText(idOf(document.position()));
            emit document.message(Tr::tr("Copied: %1").arg(title));
        });
        grid->addWidget(labelFor(title, field), row, 0);
        grid->addWidget(field, row, 1);
        grid->addWidget(makeToolButton(copy), row, 2);
    };
    addRow(0, u"xgid"_s, Tr::tr("XGID"), Tr::tr("Copy &XGID"), xgidOf);
    addRow(1, u"gnubgId"_s, Tr::tr("GNUbg ID"), Tr::tr("Copy &GNU Backgammon ID"), gnubgIdOf);
    grid->addWidget(mistake, 2, 1, 1, 2);
    return bar;
}

} // namespace stonecell::backgammon
