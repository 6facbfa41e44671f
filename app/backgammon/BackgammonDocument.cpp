#include "app/backgammon/BackgammonDocument.h"

#include "core/backgammon/publish/BackgammonContent.h"
#include "core/base/Lists.h"
#include "core/catalog/Catalog.h"

namespace stonecell::backgammon {

QString shownName(const Diagram &diagram, Player player)
{
    if (!diagram.names[player].isEmpty())
        return diagram.nameOf(player);
    return player == Bottom ? BackgammonDocument::tr("White") : BackgammonDocument::tr("Black");
}

/// It swaps its diagram with the document's, and so is its own inverse.
class BackgammonDocument::Command final : public QUndoCommand
{
public:
    Command(BackgammonDocument &document, const QString &text, Diagram other, Merging merging)
        : QUndoCommand(text), m_document(document), m_other(std::move(other)), m_merging(merging)
    {}

    int id() const override { return m_merging == Merging::Never ? -1 : 0; }

    bool mergeWith(const QUndoCommand *next) override
    {
        if (next->text() != text())
            return false;
        setObsolete(m_other == m_document.m_diagram);
        return true;
    }

    void redo() override
    {
        std::swap(m_other, m_document.m_diagram);
        emit m_document.changed();
    }

    void undo() override { redo(); }

private:
    BackgammonDocument &m_document;
    Diagram m_other;
    Merging m_merging;
};

BackgammonDocument::BackgammonDocument(Diagram diagram) : Document(backgammonKind()), m_diagram(std::move(diagram)) {}

void BackgammonDocument::edit(const QString &undoText, const std::function<void(Diagram &)> &change, Merging merging)
{
    Diagram edited = m_diagram;
    change(edited);
    const bool outdatesAnalysis = edited.analysis && !edited.analysis->holdsFor(edited.position);
    if (outdatesAnalysis) {
        if (edited.arrows == m_diagram.arrows && edited.analysis->indexOf(edited.arrows) >= 0)
            edited.arrows.clear();
        edited.analysis.reset();
    }
    if (edited != m_diagram)
        undoStack().push(new Command(*this, undoText, edited, merging));
    if (outdatesAnalysis)
        emit message(tr("The analysis was of another position, and is removed. Undo brings it back."));
}

void BackgammonDocument::attempt(const QString &undoText, const std::function<Result<void>(Diagram &)> &change)
{
    edit(undoText, [&](Diagram &diagram) {
        if (const Result<void> result = change(diagram); !result)
            emit message(result.error().asSentence());
    });
}

Result<void> BackgammonDocument::takeText(const QString &text)
{
    Warnings warnings;
    const Result<Reading> reading = readContent(text.toUtf8(), {}, warnings);
    if (!reading)
        return failure(reading);
    const auto *content = dynamic_cast<const BackgammonContent *>(reading->content.get());
    if (!content)
        return failure(tr("this is not a backgammon position"));
    edit(tr("Paste position"), [&given = content->diagram()](Diagram &diagram) {
        // Arrows and a caption speak of one position. The rest stays, unless the text has its own.
        std::tie(diagram.position, diagram.arrows, diagram.caption) =
            std::tie(given.position, given.arrows, given.caption);
        const auto adopt = [&](auto... members) {
            ((diagram.*members = given.*members != Diagram().*members ? given.*members : diagram.*members), ...);
        };
        adopt(&Diagram::homeIsLeft, &Diagram::nearPlayer, &Diagram::showsNumbers, &Diagram::names, &Diagram::theme,
              &Diagram::language, &Diagram::analysis);
    });
    if (!warnings.isEmpty())
        emit message(mapped(warnings.list(), &Diagnostic::asSentence).join(u' '));
    return {};
}

ContentPtr BackgammonDocument::content() const
{
    return std::make_shared<BackgammonContent>(m_diagram);
}

void BackgammonDocument::setThemeName(const QString &name)
{
    edit(tr("Change theme"), [&name](Diagram &diagram) { diagram.theme = name; });
}

void BackgammonDocument::setLanguage(const QString &code)
{
    edit(tr("Change language"), [&code](Diagram &diagram) { diagram.language = code; });
}

} // namespace stonecell::backgammon

#include "moc_BackgammonDocument.cpp"
