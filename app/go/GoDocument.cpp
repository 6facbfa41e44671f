#include "app/go/GoDocument.h"

#include "core/base/Lists.h"
#include "core/go/Selection.h"
#include "core/go/publish/GoContent.h"

namespace stonecell::go {

class GoDocument::EditCommand final : public QUndoCommand
{
public:
    EditCommand(GoDocument &document, const QString &text, int game, TreePatch patch, const Cursor &after, int gesture)
        : QUndoCommand(text),
          m_document(document),
          m_game(game),
          m_patches{std::move(patch)},
          m_before{document.m_gameIndex, document.cursor().node, document.cursor().showsNumbers},
          m_after{document.m_gameIndex, after.node, after.showsNumbers},
          m_gesture(gesture)
    {}

    int id() const override { return m_gesture; }

    bool mergeWith(const QUndoCommand *other) override
    {
        const auto *next = static_cast<const EditCommand *>(other);
        if (next->m_before != m_after)
            return false;
        m_patches += next->m_patches;
        m_after = next->m_after;
        return true;
    }

    void redo() override
    {
        for (TreePatch &patch : m_patches)
            patch.swapWith(m_document.m_games[m_game].tree);
        show(m_after);
    }

    void undo() override
    {
        for (auto patch = m_patches.rbegin(); patch != m_patches.rend(); ++patch)
            patch->swapWith(m_document.m_games[m_game].tree);
        show(m_before);
    }

private:
    void show(GoContent::Focus place)
    {
        m_document.m_gameIndex = place.game;
        m_document.m_games[place.game].showsNumbers = place.showsNumbers;
        m_document.goTo(place.node);
    }

    GoDocument &m_document;
    int m_game; ///< that is patched, which need not be the one on show
    QList<TreePatch> m_patches;
    GoContent::Focus m_before;
    GoContent::Focus m_after;
    int m_gesture;
};

/// Takes a game from one place to another, either of which may be outside the collection. It is its own inverse.
class GoDocument::CollectionCommand final : public QUndoCommand
{
public:
    static constexpr int outside = -1;

    CollectionCommand(GoDocument &document, const QString &text, int from, int to, Cursor added = Cursor())
        : QUndoCommand(text), m_document(document), m_from(from), m_to(to), m_game(std::move(added))
    {}

    void redo() override
    {
        if (m_from != outside)
            m_game = m_document.m_games.takeAt(m_from);
        if (m_to != outside)
            m_document.m_games.insert(m_to, std::exchange(m_game, Cursor()));
        m_document.m_gameIndex = m_to != outside ? m_to : std::max(0, m_from - 1);
        std::swap(m_from, m_to);
        emit m_document.gamesChanged();
        m_document.refresh();
    }

    void undo() override { redo(); }

private:
    GoDocument &m_document;
    int m_from;
    int m_to;
    Cursor m_game; ///< while it is outside
};

GoDocument::GoDocument(const QList<GameTree> &games) : Document(goKind()), m_games(mapped(games, Cursor::resume))
{
    refresh();
}

const VariationNames &GoDocument::variationNames() const
{
    if (!m_namedTree.isSameVersion(cursor().tree)) {
        m_namedTree = cursor().tree;
        m_variationNames = go::variationNames(m_namedTree);
    }
    return m_variationNames;
}

QString GoDocument::variationTitle(NodeId first) const
{
    const VariationName name = variationNames().value(first);
    if (name.isLeftOut)
        return Tr::tr("Left out");
    return name.number > 0 ? Tr::tr("Dia. %1").arg(name.number) : QString();
}

QString GoDocument::variationTitleAt(NodeId node) const
{
    if (variationStart(cursor().tree, node) == noNode)
        return {};
    while (!variationNames().contains(node))
        node = cursor().tree.node(node).parent;
    return variationTitle(node);
}

void GoDocument::showGame(int index)
{
    m_gameIndex = index;
    refresh();
}

void GoDocument::goTo(NodeId node)
{
    if (node == noNode)
        return;
    m_games[m_gameIndex].node = node;
    refresh();
}

void GoDocument::addGame()
{
    Cursor game = Cursor::newGame(diagram().board().size());
    BoardSettings{.size = diagram().board().size(), .theme = themeName()}.writeTo(game.tree);
    undoStack().push(new CollectionCommand(*this, tr("Add game"), CollectionCommand::outside, m_gameIndex + 1, game));
}

void GoDocument::copyGame()
{
    undoStack().push(
        new CollectionCommand(*this, tr("Copy game"), CollectionCommand::outside, m_gameIndex + 1, cursor()));
}

void GoDocument::moveGame(int index)
{
    if (index != m_gameIndex && index >= 0 && index < m_games.size())
        undoStack().push(new CollectionCommand(*this, tr("Move game"), m_gameIndex, index));
}

void GoDocument::removeGame()
{
    if (m_games.size() > 1)
        undoStack().push(new CollectionCommand(*this, tr("Remove game"), m_gameIndex, CollectionCommand::outside));
}

void GoDocument::edit(const QString &undoText, const Edit &change, int gesture)
{
    Cursor edited = cursor();
    const Result<void> result =
        edited.tree.unread ? failure(tr("This game could not be read, so it is kept as it is")) : change(edited);
    if (!result) {
        emit refused(result.error().message);
        refresh(); // Controls that asked for the change go back to what is so.
        return;
    }
    if (TreePatch patch(cursor().tree, edited.tree); !patch.isEmpty() || edited.showsNumbers != cursor().showsNumbers)
        undoStack().push(new EditCommand(*this, undoText, m_gameIndex, std::move(patch), edited, gesture));
    else if (edited.node != cursor().node)
        goTo(edited.node);
}

ContentPtr GoDocument::content() const
{
    const QList<GameTree> trees = mapped(m_games, &Cursor::tree);
    return std::make_shared<GoContent>(trees, GoContent::Focus{m_gameIndex, cursor().node, cursor().showsNumbers});
}

ContentPtr GoDocument::contentToSave() const
{
    return std::make_shared<GoContent>(mapped(m_games, &Cursor::bookmarked));
}

QString GoDocument::themeName() const
{
    return BoardSettings::of(cursor().tree).theme;
}

void GoDocument::setThemeName(const QString &name)
{
    edit(tr("Change theme"), infallible([&name](Cursor &cursor) {
             BoardSettings settings = BoardSettings::of(cursor.tree);
             settings.theme = name;
             settings.writeTo(cursor.tree);
         }));
}

QString GoDocument::languageCode() const
{
    return content()->language({});
}

/// A collection is one page, and so has one language.
void GoDocument::setLanguage(const QString &code)
{
    if (code == languageCode())
        return;
    undoStack().beginMacro(tr("Change language"));
    for (int game = 0; game < m_games.size(); ++game) {
        GameTree edited = m_games[game].tree;
        BoardSettings settings = BoardSettings::of(edited);
        if (edited.unread || (game != m_gameIndex && settings.language.isEmpty()))
            continue;
        settings.language = code;
        settings.writeTo(edited);
        undoStack().push(new EditCommand(*this, {}, game, TreePatch(m_games[game].tree, edited), cursor(), -1));
    }
    undoStack().endMacro();
}

void GoDocument::refresh()
{
    m_diagram = cursor().diagram();
    m_position = cursor().position();
    const Trail &trail = cursor().trail();
    m_printedView = cursor().range().isVariation
                        ? drawFigure(trail, currentFigure(trail).lastPart(), {.cropsToAction = true}).diagram.view
                        : m_diagram.view;
    emit changed();
}

} // namespace stonecell::go

#include "moc_GoDocument.cpp"
