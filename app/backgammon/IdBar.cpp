#include "app/backgammon/IdBar.h"

#include "app/editor/Actions.h"
#include "app/editor/Widgets.h"
#include "core/backgammon/formats/GnubgId.h"
#include "core/backgammon/formats/Xgid.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLineEdit>

namespace stonecell::backgammon {

IdBar::IdBar(BackgammonDocument &document)
    : m_document(document), m_grid(new QGridLayout(this)), m_mistake(named(makePlainLabel(), u"idMistake"_s))
{
    m_grid->setContentsMargins(8, 4, 8, 4);
    m_grid->setVerticalSpacing(2);
    addRow(u"xgid"_s, Tr::tr("XGID"), Tr::tr("Copy &XGID"), xgidOf);
    addRow(u"gnubgId"_s, Tr::tr("GNUbg ID"), Tr::tr("Copy &GNU Backgammon ID"), gnubgIdOf);
    m_grid->addWidget(m_mistake, int(actions().size()), 1, 1, 2);
}

void IdBar::addRow(const QString &name, const QString &title, const QString &copyText,
                   QString (*idOf)(const Position &))
{
    auto *field = named(new QLineEdit, name);
    field->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    field->setToolTip(Tr::tr("Type or paste any identifier, and press Return"));
    const int row = int(actions().size());
    QAction *copy = makeAction(this, {u"copy-"_s + name, copyText, u"copy"_s}, [this, title, idOf] {
        QGuiApplication::clipboard()->setText(idOf(m_document.position()));
        emit m_document.message(Tr::tr("Copied: %1").arg(title));
    });
    m_grid->addWidget(labelFor(title, field), row, 0);
    m_grid->addWidget(field, row, 1);
    m_grid->addWidget(makeToolButton(copy), row, 2);

    const auto refresh = [this, field, idOf] {
        field->setText(idOf(m_document.position()));
        field->setCursorPosition(0);
        showMistake({});
    };
    m_document.follow(this, refresh);
    connect(field, &QLineEdit::editingFinished, this, [this, field, refresh] {
        if (!field->isModified())
            return;
        const Result<void> taken =
            field->text().trimmed().isEmpty() ? Result<void>() : m_document.takeText(field->text());
        if (taken) {
            refresh();
            return;
        }
        field->setCursorPosition(taken.error().location.column - 1);
        showMistake(Diagnostic{taken.error().message}.asSentence());
    });
}

void IdBar::showMistake(const QString &text)
{
    m_mistake->setText(text);
    m_mistake->setVisible(!text.isEmpty());
}

} // namespace stonecell::backgammon
