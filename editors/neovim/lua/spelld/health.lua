--- `:checkhealth spelld`
local M = {}

local function check_server()
  local cmd = vim.lsp.config.spelld.cmd
  if type(cmd) ~= 'table' then
    return vim.health.info('`cmd` is a function, so the program was not tried')
  end
  local program = vim.fn.exepath(cmd[1])
  if program == '' then
    return vim.health.error(
      ('`%s` is not an executable'):format(cmd[1]),
      'Put spelld on $PATH, or set `cmd`: :help spelld-config'
    )
  end
  local version = vim.system({ program, '--version' }):wait()
  vim.health.ok(('%s (%s)'):format(vim.trim(version.stdout), program))

  local check = vim.system({ program, 'check', '--no-project', '-' }, { stdin = 'hello' }):wait()
  if check.code == 0 then
    vim.health.ok('It can check a text')
  else
    vim.health.error('It cannot check a text: ' .. vim.trim(check.stderr))
  end
end

local function check_clients()
  if vim.lsp.is_enabled('spelld') then
    vim.health.ok('Enabled')
  else
    vim.health.warn('Not enabled', "Add to init.lua: vim.lsp.enable('spelld')")
  end
  for _, client in ipairs(vim.lsp.get_clients()) do
    if require('spelld.proxy').checks_spelling(client) then
      local buffers = vim.tbl_count(client.attached_buffers)
      local root = client.root_dir or 'no project'
      vim.health.info(('`%s` checks %d buffer(s) in %s'):format(client.name, buffers, root))
    end
  end
end

function M.check()
  vim.health.start('spelld')
  if vim.fn.has('nvim-0.11.3') == 0 then
    return vim.health.error('Neovim 0.11.3 or later is needed')
  end
  check_server()
  check_clients()
end

return M
