#include "app/shell/Posting.h"

#include "app/editor/Jobs.h"
#include "app/editor/Widgets.h"
#include "app/publish/Export.h"
#include "app/publish/PostContent.h"
#include "app/shell/Workspace.h"

namespace stonecell {

void sendToPost(Workspace &workspace, const GivenOptions &options)
{
    Document &board = workspace.currentEditor()->document();
    board.settle();
    const Result<Excerpt> excerpt = board.excerpt(options);
    if (!excerpt) {
        showError(&workspace, Tr::tr("Nothing was sent to the post."), excerpt.error().asSentence());
        return;
    }
    if (!workspace.lastPost())
        workspace.createDocument(*std::ranges::find(workspace.kinds(), &postKind(), &EditorKind::board));
    workspace.lastPost()->addDiagram(*excerpt);
}

void turnIntoPost(Workspace &workspace)
{
    Document &board = workspace.currentEditor()->document();
    board.settle();
    GivenOptions given; // Those that print it as a book.
    for (const PublishChoice &choice : board.kind().choices)
        given.insert(choice.alternatives[choice.printDefault].options);
    const Result<Exportable> chosen = exportable(board.content(), postKind().formats.first().name, given);
    const auto made = resultOf(&workspace, Tr::tr("Making a post…"), [chosen](const Job &job) {
        Warnings warnings;
        const Result<QByteArrayList> files = chosen ? exportBoards({*chosen}, {}, warnings, job) : failure(chosen);
        return std::pair{files, warnings};
    });
    if (!made)
        return;
    const auto &[files, warnings] = *made;
    if (files)
        workspace.openUnsaved(std::make_shared<PostContent>(QString::fromUtf8(files->join()), QString()),
                              {.name = Tr::tr("%1, as a post").arg(board.baseName()), .warnings = warnings});
    else
        showError(&workspace, Tr::tr("No post was made."), files.error().asSentence());
}

} // namespace stonecell
