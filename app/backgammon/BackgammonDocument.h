#pragma once

#include "app/editor/Document.h"
#include "core/backgammon/Diagram.h"

namespace stonecell::backgammon {

/// In the language of the window, where Diagram::nameOf() has that of a page.
QString shownName(const Diagram &diagram, Player player);

/// One diagram. It is small, so each step of the history keeps a whole one.
class BackgammonDocument final : public Document
{
    Q_OBJECT

public:
    explicit BackgammonDocument(Diagram diagram);

    const Diagram &diagram() const { return m_diagram; }
    const Position &position() const { return m_diagram.position; }

    enum class Merging { Never, WithSameText };

    /// Makes an undoable change. Typing in one field undoes as one. An analysis goes with its position.
    void edit(const QString &undoText, const std::function<void(Diagram &)> &change, Merging merging = Merging::Never);
    /// If the change fails nothing happens, and message() says why.
    void attempt(const QString &undoText, const std::function<Result<void>(Diagram &)> &change);
    /// Takes a position in any format, and keeps how the board is shown unless the text says that too.
    Result<void> takeText(const QString &text);

    ContentPtr content() const override;
    QString themeName() const override { return m_diagram.theme; }
    void setThemeName(const QString &name) override;
    QString languageCode() const override { return m_diagram.language; }
    void setLanguage(const QString &code) override;

private:
    class Command;

    Diagram m_diagram;
};

} // namespace stonecell::backgammon
