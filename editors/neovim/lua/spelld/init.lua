local M = {}

--- Long enough to search most projects, and short enough not to hold up a save.
local TIMEOUT_MILLISECONDS = 3000

--- Applies the buffer's safe fixes before it returns, so that it suits `BufWritePre`.
---@param buffer? integer The current buffer by default.
function M.fix_all(buffer)
  buffer = (buffer or 0) == 0 and vim.api.nvim_get_current_buf() or buffer
  local client =
    vim.iter(vim.lsp.get_clients({ bufnr = buffer })):find(require('spelld.proxy').checks_spelling)
  if client then
    local argument = { uri = vim.uri_from_bufnr(buffer) }
    local params = { command = 'spelld.fixAll', arguments = { argument } }
    local _, failure =
      client:request_sync('workspace/executeCommand', params, TIMEOUT_MILLISECONDS, buffer)
    if failure == 'timeout' then
      vim.notify('spelld: no fixes made: reading the project took too long', vim.log.levels.WARN)
    end
  end
end

return M
