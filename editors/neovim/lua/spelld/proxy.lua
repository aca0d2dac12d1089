--- spelld-clangd checks spelling itself, so spelld must leave its buffers alone.
local M = {}

--- Whether `client` is spelld or spelld-clangd, under whatever name it was started.
---@param client vim.lsp.Client
---@return boolean
function M.checks_spelling(client)
  local commands = vim.tbl_get(client.server_capabilities, 'executeCommandProvider', 'commands')
  return vim.list_contains(commands or {}, 'spelld.addWord')
end

local function is_proxy(client)
  return client.name ~= 'spelld' and M.checks_spelling(client)
end

--- Detaches `spelld` from each buffer that the proxy attaches to, whichever of them comes first.
---@param spelld vim.lsp.Client
function M.give_way(spelld)
  vim.api.nvim_create_autocmd('LspAttach', {
    desc = 'spelld: leave the buffers of spelld-clangd',
    callback = function(event)
      if spelld:is_stopped() then
        return true
      end
      -- Later, because a client cannot be detached while it is being attached.
      vim.schedule(function()
        local proxied = vim.iter(vim.lsp.get_clients({ bufnr = event.buf })):any(is_proxy)
        if proxied and vim.lsp.buf_is_attached(event.buf, spelld.id) then
          vim.lsp.buf_detach_client(event.buf, spelld.id)
        end
      end)
    end,
  })
end

return M
