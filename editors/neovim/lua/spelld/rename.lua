--- Lets spelld rename a misspelled identifier through the buffer's own language server.
local M = {}

---@param uri string
---@return vim.lsp.Client?
---@return integer buffer
local function find_renamer(uri)
  local buffer = vim.uri_to_bufnr(uri)
  local clients = vim.lsp.get_clients({ bufnr = buffer, method = 'textDocument/rename' })
  return clients[1], buffer
end

--- Suspends the calling coroutine until `client` answers, so that Neovim stays responsive.
---@return lsp.ResponseError?
---@return any result
local function await(client, method, params, buffer)
  local caller = coroutine.running()
  local sent = client:request(method, params, function(failure, result)
    assert(coroutine.resume(caller, failure, result))
  end, buffer)
  if not sent then
    return { code = vim.lsp.protocol.ErrorCodes.InternalError, message = 'it has stopped' }
  end
  return coroutine.yield()
end

---@return lsp.Position
local function convert(position, buffer, from, to)
  local line = vim.api.nvim_buf_get_lines(buffer, position.line, position.line + 1, true)[1]
  local byte = vim.str_byteindex(line, from.offset_encoding, position.character, false)
  return { line = position.line, character = vim.str_utfindex(line, to.offset_encoding, byte) }
end

---@return string? uri
local function find_declaration(client, place, buffer)
  if client:supports_method('textDocument/definition', buffer) then
    local _, found = await(client, 'textDocument/definition', place, buffer)
    local first = found and (found[1] or found)
    return first and (first.uri or first.targetUri)
  end
end

--- Answers `spelld/rename`. The edit goes back unapplied, for spelld to compare with its own search.
---@param params lsp.RenameParams
---@param context lsp.HandlerContext
function M.handler(_, params, context)
  local renamer, buffer = find_renamer(params.textDocument.uri)
  if not renamer then
    return vim.NIL
  end
  local spelld = vim.lsp.get_client_by_id(context.client_id)
  local position = convert(params.position, buffer, spelld, renamer)
  local place = { textDocument = params.textDocument, position = position }
  local request = vim.tbl_extend('error', place, { newName = params.newName })
  -- clangd answers while it is still indexing, with an edit that may leave files out.
  local indexing = renamer.progress.pending.backgroundIndexProgress ~= nil
  local failure, edit = await(renamer, 'textDocument/rename', request, buffer)
  if edit then
    return {
      edit = edit,
      positionEncoding = renamer.offset_encoding,
      provisional = indexing,
      serverName = renamer.name,
    }
  end
  return {
    declined = ('%s: %s'):format(renamer.name, failure and failure.message or 'nothing to rename'),
    declaration = find_declaration(renamer, place, buffer),
  }
end

--- Makes each request of `spelld` for code actions say whether another server can rename.
---@param spelld vim.lsp.Client
function M.announce_renamers(spelld)
  local request = spelld.request
  function spelld.request(client, method, params, ...)
    if method == 'textDocument/codeAction' and find_renamer(params.textDocument.uri) then
      params = vim.tbl_deep_extend('force', params, { context = { hasRenameProvider = true } })
    end
    return request(client, method, params, ...)
  end
end

return M
