#pragma once

#include "app/editor/Document.h"
#include "core/go/Editing.h"
#include "core/go/Variations.h"

namespace stonecell::go {

/// A collection of games, and the place in one of them where the user is.
class GoDocument final : public Document
{
    Q_OBJECT

public:
    explicit GoDocument(const QList<GameTree> &games);

    const QList<Cursor> &games() const { return m_games; }
    int gameIndex() const { return m_gameIndex; }
    const Cursor &cursor() const { return m_games[m_gameIndex]; }
    /// Of the cursor; these are worked out once for each change.
    const Diagram &diagram() const { return m_diagram; }
    const Position &position() const { return m_position; }
    /// The part of the diagram that is published. A variation needs more while it is being played.
    QRect printedView() const { return m_printedView; }

    /// "Dia. 2", as the article numbers it, or "Left out". Empty unless the node opens such a diagram without a
    /// caption.
    QString variationTitle(NodeId first) const;
    /// That of the diagram that holds a node.
    QString variationTitleAt(NodeId node) const;

    // Moving about is no edit: it is not undone, and does not modify the document.
    void showGame(int index);
    void goTo(NodeId node);

    /// Adds an empty board of the same size after the current game.
    void addGame();
    /// Adds a copy of the current game after it.
    void copyGame();
    /// Gives the current game another place in the collection.
    void moveGame(int index);
    /// The last game stays.
    void removeGame();

    using Edit = std::function<Result<void>(Cursor &)>;

    /// Makes an undoable change. Successive edits of the same gesture, such as a drag or typing, undo as one.
    /// If the edit fails nothing changes, and refused() says why.
    void edit(const QString &undoText, const Edit &change, int gesture = noGesture);
    static constexpr int noGesture = -1;
    int newGesture() { return ++m_lastGesture; }

    ContentPtr content() const override;
    ContentPtr contentToSave() const override;
    ContentPtr contentForHost() const override { return content(); }
    Result<Excerpt> excerpt(const GivenOptions &given) const override;
    QString themeName() const override;
    void setThemeName(const QString &name) override;
    QString languageCode() const override;
    void setLanguage(const QString &code) override;

signals:
    void refused(const QString &reason);
    /// A game has been added, moved or removed. changed() follows.
    void gamesChanged();

private:
    class EditCommand;
    class CollectionCommand;

    void refresh();
    /// Of the current game, worked out once for each version of it.
    const VariationNames &variationNames() const;

    QList<Cursor> m_games;
    int m_gameIndex = 0;
    int m_lastGesture = 0;
    Diagram m_diagram;
    QRect m_printedView;
    Position m_position{BoardSettings()};
    mutable GameTree m_namedTree;
    mutable VariationNames m_variationNames;
};

/// Lets an edit that cannot fail be passed as one that can.
template<typename Change>
auto infallible(const Change &change)
{
    return [change](Cursor &cursor, const auto &...values) -> Result<void> {
        change(cursor, values...);
        return {};
    };
}

} // namespace stonecell::go
